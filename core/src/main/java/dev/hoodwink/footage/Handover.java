package dev.hoodwink.footage;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Passes frames from a camera to a reader who may be slower. A frame waits for room only until it
 * is stale, so frames that arrive in a burst are all read, while the reader never falls far behind.
 */
final class Handover {
  private static final int ROOM = 2;
  private static final long STALE_NANOS = Duration.ofSeconds(1).toNanos();

  private final Deque<Frame> waiting = new ArrayDeque<>();
  private long due = System.nanoTime();
  private boolean ended;
  private @Nullable RuntimeException failure;

  /**
   * Waits until there is room for the next frame, or until it is stale and must be skipped.
   *
   * @param gapNanos how long after the one before it the frame was taken
   */
  synchronized boolean awaitRoom(long gapNanos) throws InterruptedException {
    due += gapNanos;
    if (waiting.isEmpty() && due - System.nanoTime() < 0) {
      due = System.nanoTime(); // The reader has kept up, so this delay is the network's.
    }
    long left;
    while (isFull() && (left = due + STALE_NANOS - System.nanoTime()) > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return !isFull();
  }

  /** Waits for room however long it takes. */
  synchronized boolean awaitRoom() throws InterruptedException {
    while (isFull()) {
      wait();
    }
    return true;
  }

  private boolean isFull() {
    return waiting.size() >= ROOM && !ended;
  }

  synchronized void put(Frame frame) {
    if (!ended) {
      waiting.add(frame);
      notifyAll();
    }
  }

  /**
   * The reader gets what is waiting, and then the failure if there is one. The first end counts.
   */
  synchronized void end(@Nullable RuntimeException cause) {
    if (!ended) {
      ended = true;
      failure = cause;
      notifyAll();
    }
  }

  /** The next frame, or none after the end. */
  synchronized Optional<Frame> take() throws InterruptedException {
    while (waiting.isEmpty() && !ended) {
      wait();
    }
    if (waiting.isEmpty() && failure != null) {
      throw failure;
    }
    notifyAll();
    return Optional.ofNullable(waiting.poll());
  }
}
