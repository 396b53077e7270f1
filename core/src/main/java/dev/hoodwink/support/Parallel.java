package dev.hoodwink.support;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Spreads frames and windows over the cores. Each runs on one core from start to end, which keeps
 * its activations in that core's cache and needs no barrier between layers.
 */
public final class Parallel {
  /** The system property {@code hoodwink.threads}, or else the cores, up to 16. */
  public static final int THREADS =
      Math.max(
          1,
          Integer.getInteger(
              "hoodwink.threads", Math.min(16, Runtime.getRuntime().availableProcessors())));

  private static final ExecutorService POOL = Executors.newFixedThreadPool(THREADS, Worker::new);

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(work, "hoodwink-worker");
      setDaemon(true);
    }
  }

  private Parallel() {}

  /** Applies the function to all items at once, and keeps their order. */
  public static <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
    try (Stream<R> results = map(items.stream(), function, items.size() + 1, false)) {
      return results.toList();
    }
  }

  /** Does this to all items at once, and waits for the last. */
  public static <T> void forEach(List<T> items, Consumer<? super T> action) {
    map(
        items,
        item -> {
          action.accept(item);
          return item;
        });
  }

  /**
   * Applies the function lazily and in order, a few items ahead of the reader, so memory stays
   * flat. The source is read on the reader's thread. Closing the result waits for work in flight,
   * then closes the source.
   */
  public static <T, R> Stream<R> map(Stream<T> items, Function<? super T, R> function) {
    return map(items, function, 2 * THREADS, false);
  }

  /**
   * As {@link #map(Stream, Function)} for a live source: it reads ahead only while work is pending.
   */
  public static <T, R> Stream<R> mapPromptly(Stream<T> items, Function<? super T, R> function) {
    return map(items, function, THREADS + 1, true);
  }

  private static <T, R> Stream<R> map(
      Stream<T> items, Function<? super T, R> function, int ahead, boolean promptly) {
    if (Thread.currentThread() instanceof Worker) {
      return items.map(function); // A worker that waited for the pool could wait for itself.
    }
    Iterator<T> source = items.iterator();
    Deque<CompletableFuture<R>> running = new ArrayDeque<>();
    Spliterator<R> results =
        new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super R> reader) {
            while (running.size() < ahead
                && !(promptly && !running.isEmpty() && running.element().isDone())
                && source.hasNext()) {
              T item = source.next();
              running.add(CompletableFuture.supplyAsync(() -> function.apply(item), POOL));
            }
            if (running.isEmpty()) {
              return false;
            }
            reader.accept(await(running.remove()));
            return true;
          }
        };
    return StreamSupport.stream(results, false)
        .onClose(() ->
            CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new))
                .exceptionally(unread -> null)
                .join())
        .onClose(items::close);
  }

  /** Waits for a result, and throws what the work threw. */
  public static <R> R await(CompletableFuture<R> result) {
    try {
      return result.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
