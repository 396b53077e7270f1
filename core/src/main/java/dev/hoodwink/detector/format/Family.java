package dev.hoodwink.detector.format;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.geometry.Size;
import java.util.List;

/** Detectors that are fed and read alike, with their makers' defaults. */
public enum Family {
  YOLOV5("YOLOv5", Resizing.Mode.LETTERBOX, new Suppression(0.25, 0.45, false, false, false, 1000)),
  YOLOV8(
      "YOLOv8/11", Resizing.Mode.LETTERBOX, new Suppression(0.25, 0.7, false, false, false, 300)),
  /** YOLOv10 and YOLO26 keep their best scores and suppress nothing. */
  END_TO_END(
      "YOLO end-to-end",
      Resizing.Mode.LETTERBOX,
      new Suppression(0.25, 1, true, false, false, 300)),
  YOLOX("YOLOX", Resizing.Mode.CORNER, new Suppression(0.25, 0.45, false, false, false, 1000)),
  DARKNET(
      "Darknet YOLO", Resizing.Mode.STRETCH, new Suppression(0.25, 0.45, true, false, false, 1000));

  /** The input of a model whose file names none. */
  public static final Size USUAL_INPUT = new Size(640, 640);

  private final String title;
  private final Resizing.Mode mode;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Suppression suppression;

  Family(String title, Resizing.Mode mode, Suppression suppression) {
    this.title = title;
    this.mode = mode;
    this.suppression = suppression;
  }

  /** The traits of a model whose file says nothing but these two things. */
  public Traits traits(int classes, int stride) {
    return new Traits(
        title, classes, List.of(), new Resizing(mode, USUAL_INPUT, stride), suppression);
  }
}
