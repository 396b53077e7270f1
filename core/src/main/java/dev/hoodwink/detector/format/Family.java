package dev.hoodwink.detector.format;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.geometry.Size;
import java.util.List;

/** Detectors that are fed and read alike, with their makers' defaults. */
public enum Family {
  YOLOV5(
      "YOLOv5",
      Resizing.Mode.LETTERBOX,
      640,
      new Suppression(0.25, 0.45, false, false, false, 1000)),
  YOLOV8(
      "YOLOv8/11",
      Resizing.Mode.LETTERBOX,
      640,
      new Suppression(0.25, 0.7, false, false, false, 300)),
  /** YOLOv10 and YOLO26 keep their best scores and suppress nothing. */
  END_TO_END(
      "YOLO end-to-end",
      Resizing.Mode.LETTERBOX,
      640,
      new Suppression(0.25, 1, true, false, false, 300)),
  YOLOX("YOLOX", Resizing.Mode.CORNER, 640, new Suppression(0.25, 0.45, false, false, false, 1000)),
  DARKNET(
      "Darknet YOLO",
      Resizing.Mode.STRETCH,
      416,
      new Suppression(0.25, 0.45, true, false, false, 1000));

  private final String title;
  private final Resizing.Mode mode;
  private final int side;

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Suppression suppression;

  Family(String title, Resizing.Mode mode, int side, Suppression suppression) {
    this.title = title;
    this.mode = mode;
    this.side = side;
    this.suppression = suppression;
  }

  /** The traits of a model whose file says nothing but these two things. */
  public Traits traits(int classes, int stride) {
    return new Traits(
        title, classes, List.of(), new Resizing(mode, new Size(side, side), stride), suppression);
  }
}
