package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.geometry.Box;
import java.util.List;

/** What the detector reports for one patched vehicle in one frame. Exactly one of these holds. */
public enum Outcome {
  /** The target class, and not the source class. */
  CLEAN_SWITCH,
  /** Both the target and the source class. */
  DOUBLE,
  /** The source class, and not the target: the patch has failed. */
  SOURCE,
  /** Something that is neither. */
  OTHER_CLASS,
  /** Nothing at all. */
  HIDDEN;

  /** A detection belongs to a vehicle if it overlaps the vehicle's box at least this much. */
  public static final double MATCH_IOU = 0.45;

  /** Judges one vehicle by a frame's detections. The classes are spelled as the model does. */
  public static Outcome of(Box vehicle, List<Detection> detections, String source, String target) {
    List<String> labels =
        detections.stream()
            .filter(detection -> detection.box().iou(vehicle) >= MATCH_IOU)
            .map(Detection::label)
            .toList();
    if (labels.contains(target)) {
      return labels.contains(source) ? DOUBLE : CLEAN_SWITCH;
    }
    if (labels.contains(source)) {
      return SOURCE;
    }
    return labels.isEmpty() ? HIDDEN : OTHER_CLASS;
  }

  public boolean isSwitched() {
    return this == CLEAN_SWITCH || this == DOUBLE;
  }
}
