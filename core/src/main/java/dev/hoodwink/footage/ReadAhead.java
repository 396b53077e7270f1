package dev.hoodwink.footage;

import dev.hoodwink.support.Parallel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads a source on a thread of its own, a few items ahead of whoever uses them. */
final class ReadAhead<T> extends Spliterators.AbstractSpliterator<T> {
  private static final int ITEMS = 3;

  /** Gives items until it is empty. Only one thread at a time uses it. */
  interface Source<T> extends AutoCloseable {
    Optional<T> next();

    @Override
    void close();
  }

  private final Source<T> source;
  private final Deque<CompletableFuture<Optional<T>>> coming = new ArrayDeque<>();

  /** Its thread ends when idle, so a stream that is dropped unclosed leaves none behind. */
  private final ExecutorService reader =
      new ThreadPoolExecutor(
          0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), ReadAhead::daemon);

  private ReadAhead(Source<T> source) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    this.source = source;
  }

  /** The source is closed at its end, or when the stream is. */
  static <T> Stream<T> of(Source<T> source) {
    ReadAhead<T> items = new ReadAhead<>(source);
    return StreamSupport.stream(items, false).onClose(items::close);
  }

  static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "hoodwink-decoder");
    thread.setDaemon(true);
    return thread;
  }

  @Override
  public boolean tryAdvance(Consumer<? super T> consumer) {
    if (reader.isShutdown()) {
      return false;
    }
    while (coming.size() <= ITEMS) {
      coming.add(CompletableFuture.supplyAsync(source::next, reader));
    }
    Optional<T> item = Parallel.await(coming.remove());
    item.ifPresentOrElse(consumer, this::close);
    return item.isPresent();
  }

  private void close() {
    if (!reader.isShutdown()) {
      coming.forEach(unread -> unread.cancel(false));
      coming.clear();
      CompletableFuture<Void> closed = CompletableFuture.runAsync(source::close, reader);
      reader.shutdown();
      Parallel.await(closed);
    }
  }
}
