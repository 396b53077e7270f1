package dev.hoodwink.calibration;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Projection;
import dev.hoodwink.placement.Scene;
import java.util.Map;
import java.util.TreeMap;

/** Where the patch belongs on one vehicle. Both boxes are in frame pixels. */
public record Mark(Box car, Box patch) {
  /** As {@code fit.js} reads it. */
  Map<String, Double> relative(Size frame) {
    double x = car.centreX() / frame.width();
    double y = car.centreY() / frame.height();
    return new TreeMap<>(
        Map.of(
            "sideways", Projection.sidewaysShift(x, y),
            "downward", Projection.downwardShift(y),
            "x", (patch.centreX() - car.centreX()) / car.width(),
            "y", (patch.centreY() - car.centreY()) / car.height(),
            "width", patch.width() / car.width(),
            "height", patch.height() / car.height()));
  }

  /** How well the scene's patch meets this mark, as an IoU. */
  public double overlap(Scene scene, Size frame) {
    return scene.patchOn(car, frame).iou(patch);
  }
}
