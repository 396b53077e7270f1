package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A camera on the network. Frames are upright, have square pixels and all have the first one's
 * size, as {@link Footage}'s do. Memory stays flat: a reader who falls behind loses frames, and is
 * told.
 */
public final class LiveStream implements AutoCloseable {
  /** How long a lost stream is tried again, unless the caller says otherwise. */
  public static final Duration DEFAULT_RETRY = Duration.ofMinutes(1);

  /** Longer than cameras leave between key frames, and than playlists' segments last. */
  private static final Duration TIMEOUT = Duration.ofSeconds(15);

  private final Link link;
  private final Handover handover = new Handover();
  private final Receiver receiver;
  private final Thread thread;

  LiveStream(Link link, Duration retryFor, Progress progress) {
    this.link = link;
    try {
      receiver = new Receiver(link, retryFor, progress, handover);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot open " + link.name() + ": " + link.explain(e.getMessage()), e);
    }
    thread = ReadAhead.daemon(receiver);
    thread.start();
  }

  /** Whether the text names a stream, such as {@code rtsp://camera/main}, and not a file. */
  public static boolean isAddress(String source) {
    return Link.ADDRESS.matcher(source).matches();
  }

  /**
   * Connects by RTSP, RTMP, HTTP (MJPEG, HLS, FLV and others), SRT, RTP, UDP or TCP, and waits for
   * the first frame.
   *
   * @param retryFor how long to try again each time that the stream is lost
   * @param progress hears, on another thread, of skipped frames and of lost connections
   * @throws BadInputException if this first connection gives no frame
   */
  public static LiveStream open(String address, Duration retryFor, Progress progress) {
    return new LiveStream(new Link(address, TIMEOUT), retryFor, progress);
  }

  /** The scheme, host and port, without whatever may be secret. */
  public String name() {
    return link.name();
  }

  public Size size() {
    return receiver.size();
  }

  /** Frames a second, or 25 where the stream does not say. */
  public double frameRate() {
    return receiver.frameRate();
  }

  /** How many frames came while the reader was too far behind to take them. */
  public long skipped() {
    return receiver.skipped();
  }

  /**
   * The frames as they come. Their indices leave gaps for skipped frames and for the time that the
   * stream was lost. It ends with {@link #close}, or at the end of a recording of known length, of
   * which nothing is skipped. Closing it closes this.
   *
   * <p>Reading throws {@link UncheckedIOException} if a lost stream does not come back in time.
   */
  public Stream<Frame> frames() {
    return Stream.generate(this::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .onClose(this::close);
  }

  private Optional<Frame> next() {
    try {
      return handover.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.empty();
    }
  }

  /** Ends {@link #frames} and hangs up. Any thread may call it. */
  @Override
  public void close() {
    handover.end(null);
    thread.interrupt();
    link.cut();
  }
}
