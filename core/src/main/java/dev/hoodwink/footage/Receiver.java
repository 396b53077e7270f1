package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Decodes a stream for as long as it lasts, and connects again when it is lost. */
final class Receiver implements Runnable {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(4);
  private static final Duration BETWEEN_NOTES = Duration.ofSeconds(30);

  /** A longer step between two frames' times is a jump of the camera's clock. */
  private static final double LONGEST_GAP_SECONDS = 5;

  private final Link link;
  private final Duration retryFor;
  private final Progress progress;
  private final Notes notes;
  private final Handover handover;
  private final Size size;
  private final double frameRate;
  private final AtomicLong skipped = new AtomicLong();
  private Decoder decoder;
  private int index;
  private long nextNote = System.nanoTime();

  /** Connects, and decodes the first picture. */
  Receiver(Link link, Duration retryFor, Progress progress, Handover handover) throws IOException {
    this.link = link;
    this.retryFor = retryFor;
    this.progress = progress;
    this.handover = handover;
    notes = new Notes(link.name(), progress);
    decoder = connect(link);
    size = Converter.shownSize(decoder);
    frameRate = decoder.demuxer().frameRate();
  }

  Size size() {
    return size;
  }

  double frameRate() {
    return frameRate;
  }

  long skipped() {
    return skipped.get();
  }

  /** Runs until the stream ends or the thread is interrupted. */
  @Override
  public void run() {
    try (Converter converter = Converter.forVideo(decoder.orientation())) {
      while (!receive(converter)) {
        reconnect();
      }
      handover.end(null);
    } catch (InterruptedException e) {
      handover.end(null);
    } catch (RuntimeException e) {
      handover.end(e);
    } finally {
      handover.end(new IllegalStateException("the reader of " + link.name() + " died"));
    }
  }

  /** Reads one connection out and closes it. True if it was a recording, which is now over. */
  private boolean receive(Converter converter) throws InterruptedException {
    try (Decoder connected = decoder) {
      boolean recording = connected.demuxer().hasEnd();
      long previous = connected.frame().pkt_dts();
      do {
        long time = connected.frame().pkt_dts();
        if (recording ? handover.awaitRoom() : handover.awaitRoom(gapNanos(time - previous))) {
          handover.put(new Frame(index, converter.convert(connected, size, notes)));
        } else {
          skip();
        }
        previous = time;
        index++;
        link.renew();
      } while (!Thread.currentThread().isInterrupted() && connected.next());
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      if (recording && (connected.sawDamage() || connected.demuxer().sawDamage())) {
        notes.tell("is damaged or cut off: the frames that could be read were used");
      }
      return recording;
    }
  }

  private long gapNanos(long ticks) {
    if (!decoder.demuxer().hasTimes()) {
      return 0;
    }
    double seconds = ticks * av_q2d(decoder.demuxer().stream().time_base());
    return (long) (1e9 * (seconds > 0 && seconds < LONGEST_GAP_SECONDS ? seconds : 1 / frameRate));
  }

  private void skip() {
    long total = skipped.incrementAndGet();
    if (System.nanoTime() - nextNote >= 0) {
      nextNote = System.nanoTime() + BETWEEN_NOTES.toNanos();
      progress.note(
          "this machine cannot keep up with "
              + link.name()
              + ", so frames are skipped ("
              + total
              + " so far)");
    }
  }

  private void reconnect() throws InterruptedException {
    long lost = System.nanoTime();
    String reason = link.explain("the connection ended");
    progress.note(
        "lost "
            + link.name()
            + " ("
            + reason
            + "); trying again for "
            + retryFor.toSeconds()
            + " s");
    for (long pause = FIRST_PAUSE.toMillis();
        retryFor.compareTo(Duration.ofNanos(System.nanoTime() - lost)) > 0;
        pause = Math.min(2 * pause, LONGEST_PAUSE.toMillis())) {
      Thread.sleep(pause);
      try {
        decoder = connect(link);
        index += (int) Math.ceil(frameRate * (System.nanoTime() - lost) / 1e9);
        progress.note(link.name() + " is back");
        return;
      } catch (IOException | BadInputException e) {
        reason = link.explain(e.getMessage());
      }
    }
    String message = "lost " + link.name() + ", and it did not come back: " + reason;
    throw new UncheckedIOException(message, new IOException(reason));
  }

  private static Decoder connect(Link link) throws IOException {
    link.renew();
    Decoder decoder = new Decoder(Demuxer.connect(link), Decoder.THREADS);
    link.renew();
    if (!decoder.next()) {
      decoder.close();
      throw new IOException("no frame can be decoded");
    }
    return decoder;
  }
}
