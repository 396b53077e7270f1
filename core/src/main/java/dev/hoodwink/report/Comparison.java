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
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** One frame without and with the patch, zoomed in on the largest vehicle that carries it. */
public record Comparison(int frame, Side clean, Side patched) {
  private static final double LEAST_SHARE_OF_FRAME = 0.45;
  private static final double MARGIN = 1.8;
  private static final double LINES_ACROSS = 36;

  /** A picture with what the detector reported for the patched vehicles in it. */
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
    List<Box> all = example.carriers().stream().map(Carrier::car).toList();
    Box largest = Collections.max(all, Example.showiness(frame));
    double share =
        Math.max(
            LEAST_SHARE_OF_FRAME,
            MARGIN * Math.max(largest.width() / frame.width(), largest.height() / frame.height()));
    Rect view = Picture.window(largest, share * frame.width(), share * frame.height(), frame);
    List<Box> cars =
        all.stream().filter(car -> view.box().contains(car.centreX(), car.centreY())).toList();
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

  /** The first free place on a line above the box, or else below it. */
  private static Box plate(Box box, String text, Rect view, List<Label> earlier) {
    double em = view.width() / LINES_ACROSS;
    double width = 0.6 * em * (text.length() + 1);
    double height = 1.3 * em;
    double left = Math.max(view.x(), Math.min(box.x0(), view.right() - width));
    List<Box> places =
        DoubleStream.of(
                box.y0() - height, box.y0() - 2.1 * height, box.y1(), box.y1() + 1.1 * height)
            .map(top -> Math.max(view.y(), Math.min(top, view.bottom() - height)))
            .mapToObj(top -> new Box(left, top, left + width, top + height))
            .toList();
    return places.stream()
        .filter(place -> earlier.stream().allMatch(label -> label.plate().overlap(place) == 0))
        .findFirst()
        .orElse(places.get(0));
  }
}
