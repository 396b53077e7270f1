package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import java.util.List;

/** A detector that leaves to another whatever it does not override. Closing it leaves that open. */
public abstract class ForwardingDetector implements Detector {
  private final Detector detector;

  protected ForwardingDetector(Detector detector) {
    this.detector = detector;
  }

  @Override
  public ModelInfo info() {
    return detector.info();
  }

  @Override
  public List<Detection> detect(Image image) {
    return detector.detect(image);
  }

  @Override
  public List<List<Detection>> detectInWindows(List<Image> windows) {
    return detector.detectInWindows(windows);
  }

  @Override
  public void close() {}
}
