package dev.hoodwink.guard;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import java.util.List;

/**
 * A detection of a protected class, with what its own frame says about it.
 *
 * @param bothLabels whether a box of the source class lies on it too
 * @param cutOff whether the frame's edge may hide part of the vehicle
 * @param covered whether a nearer object may
 */
record Claim(
    Detection detection, Texture texture, boolean bothLabels, boolean cutOff, boolean covered) {
  private static final double SAME_IOU = 0.5;
  private static final double COVERED_SHARE = 0.2;

  static Claim of(Detection detection, Detected seen, Roles roles) {
    Box box = detection.box();
    Image image = seen.frame().image();
    return new Claim(
        detection,
        Texture.of(image, box),
        seen.detections().stream()
            .anyMatch(other -> roles.isSource(other) && other.box().iou(box) >= SAME_IOU),
        !Footprint.isWhole(box, image.size()),
        isCovered(box, seen.detections()));
  }

  static boolean isCovered(Box box, List<Detection> all) {
    return all.stream()
        .map(Detection::box)
        .filter(other -> other.y1() > box.y1() && other.iou(box) < SAME_IOU)
        .anyMatch(other -> other.overlap(box) > COVERED_SHARE * box.area());
  }

  Box box() {
    return detection.box();
  }
}
