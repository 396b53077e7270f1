package dev.hoodwink.bench;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ForwardingDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.StandardClasses;
import java.util.List;

/** Enlarges every bus's box about its lower edge, as no patch has managed to. */
final class Inflating extends ForwardingDetector {
  /** About the most at which a box still counts as its car's. */
  private static final double FACTOR = 1.43;

  Inflating(Detector detector) {
    super(detector);
  }

  @Override
  public List<Detection> detect(Image image) {
    return super.detect(image).stream()
        .map(found ->
            found.label().equals(StandardClasses.TARGET) ? inflated(found, image.size()) : found)
        .toList();
  }

  private static Detection inflated(Detection found, Size frame) {
    Box grown = found.box().stretched(FACTOR, FACTOR);
    return new Detection(
        found.label(), found.score(), grown.moved(0, found.box().y1() - grown.y1()).clipped(frame));
  }
}
