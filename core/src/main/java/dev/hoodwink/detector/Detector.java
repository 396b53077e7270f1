package dev.hoodwink.detector;

import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.support.Parallel;
import java.util.List;
import java.util.stream.Stream;

/** Finds objects in pictures. It may be called from several threads; each call uses one core. */
public interface Detector extends AutoCloseable {
  ModelInfo info();

  /** The objects in one picture after suppression, best first. */
  List<Detection> detect(Image image);

  /**
   * Detects in small pictures of one size without enlarging them, for work that is not scored. By
   * default they share whole inputs; a network that runs at any size does far less.
   *
   * @return each window's detections, in its own pixels and best first
   */
  default List<List<Detection>> detectInWindows(List<Image> windows) {
    return Sheet.detect(this, windows);
  }

  /**
   * Detects in frames that follow one another, lazily, in order and on all cores. A detector with a
   * memory, such as a guard, starts afresh with each call. Closing the result closes the frames.
   */
  default Stream<Detected> scan(Stream<Frame> frames) {
    return Parallel.map(frames, frame -> new Detected(frame, detect(frame.image())));
  }

  @Override
  void close();
}
