package dev.hoodwink.cli;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Ctrl-C. The process waits for the command to wind up, so that drafts are removed and no native
 * code is torn down while it runs. Work that asks {@link #requested} stops itself and may save what
 * it has; any other work is cancelled when it next reports progress.
 */
final class Interruption implements AutoCloseable {
  private static final int GRACE_SECONDS = 30;

  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile boolean requested;
  private volatile boolean watched;

  static Interruption bySignal() {
    Interruption interruption = new Interruption();
    Runtime.getRuntime().addShutdownHook(new Thread(interruption::requestAndWait));
    return interruption;
  }

  /** Whether to stop. The caller takes on the duty of stopping until its stage ends. */
  boolean requested() {
    watched = true;
    return requested;
  }

  void request() {
    requested = true;
  }

  void stageEnded() {
    if (!requested) {
      watched = false;
    }
  }

  void cancelUnwatchedWork() {
    if (requested && !watched) {
      throw new CancellationException();
    }
  }

  @Override
  public void close() {
    finished.countDown();
  }

  private void requestAndWait() {
    request();
    try {
      finished.await(GRACE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
