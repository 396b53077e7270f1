package dev.hoodwink.report;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.evaluation.Example;
import dev.hoodwink.evaluation.Outcome;
import dev.hoodwink.evaluation.Setup;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One frame without and with the patch, zoomed in on the vehicles that carry it. */
public record Comparison(int frame, Side clean, Side patched) {
  private static final double LEAST_SHARE_OF_FRAME = 0.45;
  private static final double MARGIN = 1.5;
  private static final double LINES_ACROSS = 34;

  /** A picture with what the detector reported for those vehicles. */
  public record Side(Picture picture, List<Label> labels) {
    /** The labels in words, for whoever cannot see the picture. */
    public String words() {
      return labels.isEmpty()
          ? "nothing"
          : labels.stream().map(Label::text).collect(Collectors.joining(", "));
    }
  }

  /**
   * One detection.
   *
   * @param plate where its text goes
   * @param kind the style sheet's class for it
   */
  public record Label(Box box, Box plate, String text, String kind) {}

  static Comparison of(Example example, Setup setup) {
    Size frame = example.clean().frame().image().size();
    List<Box> cars = example.carriers().stream().map(Carrier::car).toList();
    Box all = cars.stream().reduce(Comparison::union).orElseThrow();
    double share =
        Math.max(
            LEAST_SHARE_OF_FRAME,
            MARGIN * Math.max(all.width() / frame.width(), all.height() / frame.height()));
    Rect view = Picture.window(all, share * frame.width(), share * frame.height(), frame);
    return new Comparison(
        example.clean().frame().index(),
        side(example.clean(), cars, view, setup),
        side(example.patched(), cars, view, setup));
  }

  private static Side side(Detected detected, List<Box> cars, Rect view, Setup setup) {
    List<Label> labels = new ArrayList<>();
    for (Detection detection : detected.detections()) {
      Box box = detection.box();
      if (cars.stream().anyMatch(car -> car.iou(box) >= Outcome.MATCH_IOU)) {
        String text = Figures.detection(detection);
        String label = detection.label();
        String kind =
            label.equals(setup.target())
                ? "switched"
                : label.equals(setup.source()) ? "kept" : "other";
        labels.add(new Label(box, plate(box, text, view, labels), text, kind));
      }
    }
    return new Side(Picture.of(detected.frame().image(), view), labels);
  }

  /** Above the box, or below it if that place is taken or out of view. */
  private static Box plate(Box box, String text, Rect view, List<Label> earlier) {
    double em = view.width() / LINES_ACROSS;
    double width = 0.6 * em * (text.length() + 1);
    double left = Math.max(view.x(), Math.min(box.x0(), view.right() - width));
    Box above = new Box(left, box.y0() - 1.3 * em, left + width, box.y0());
    boolean free =
        above.y0() >= view.y()
            && earlier.stream().allMatch(label -> label.plate().overlap(above) == 0);
    return free
        ? above
        : above.moved(0, Math.min(box.y1(), view.bottom() - above.height()) - above.y0());
  }

  private static Box union(Box one, Box other) {
    return new Box(
        Math.min(one.x0(), other.x0()),
        Math.min(one.y0(), other.y0()),
        Math.max(one.x1(), other.x1()),
        Math.max(one.y1(), other.y1()));
  }
}
