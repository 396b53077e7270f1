package dev.hoodwink.attack;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hoodwink.patch.Provenance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The course of training in a bounded number of points. */
final class Curve {
  private static final int MOST_POINTS = 200;
  private static final int FIRST_SPACING = 20;

  @JsonProperty private List<Provenance.Point> points = new ArrayList<>();
  @JsonProperty private int spacing = FIRST_SPACING;
  @JsonProperty private int steps;
  @JsonProperty private double pictures;
  @JsonProperty private double loss;
  @JsonProperty private double cars;
  @JsonProperty private double switched;

  /** Counts one picture. */
  void add(double weight, double itsLoss, int itsCars, int itsSwitched) {
    pictures += weight;
    loss += weight * itsLoss;
    cars += weight * itsCars;
    switched += weight * itsSwitched;
  }

  /** Returns the point that this step completes, if any. */
  Optional<Provenance.Point> endStep(int step) {
    if (++steps < spacing) {
      return Optional.empty();
    }
    Provenance.Point point = pending(step);
    points.add(point);
    loss = 0;
    steps = 0;
    pictures = 0;
    cars = 0;
    switched = 0;
    if (points.size() == MOST_POINTS) {
      halve();
    }
    return Optional.of(point);
  }

  /** Every point up to this step, with the steps since the last one as a point of their own. */
  List<Provenance.Point> points(int step) {
    return steps == 0
        ? List.copyOf(points)
        : Stream.concat(points.stream(), Stream.of(pending(step))).toList();
  }

  /** The percentage of the latest whole point, or before the first, of the steps so far. */
  double recentSwitched(int step) {
    return step == 0 ? 0 : (points.isEmpty() ? pending(step) : points.getLast()).switched();
  }

  private Provenance.Point pending(int step) {
    return point(step, loss / pictures, 100.0 * switched / cars);
  }

  private void halve() {
    List<Provenance.Point> fewer = new ArrayList<>();
    for (int i = 0; i < points.size(); i += 2) {
      Provenance.Point first = points.get(i);
      Provenance.Point second = points.get(i + 1);
      fewer.add(
          point(
              second.step(),
              (first.loss() + second.loss()) / 2,
              (first.switched() + second.switched()) / 2));
    }
    points = fewer;
    spacing *= 2;
  }

  private static Provenance.Point point(int step, double loss, double switched) {
    return new Provenance.Point(step, Math.rint(1e4 * loss) / 1e4, Math.rint(10 * switched) / 10);
  }
}
