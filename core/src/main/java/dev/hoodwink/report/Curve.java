package dev.hoodwink.report;

import dev.hoodwink.patch.Provenance;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A training curve in a chart's own units, with the origin at the top left.
 *
 * @param points for an SVG polyline
 */
public record Curve(String points, List<Tick> steps, List<Tick> levels) {
  public static final int WIDTH = 400;
  public static final int HEIGHT = 160;

  private static final int MOST_INTERVALS = 5;

  /** A label at a distance along its axis. */
  public record Tick(double at, String text) {}

  public static Curve ofSwitched(Provenance made) {
    return of(made, Provenance.Point::switched, 100, "%");
  }

  public static Curve ofLoss(Provenance made) {
    double most = made.curve().stream().mapToDouble(Provenance.Point::loss).max().orElse(0);
    return of(made, Provenance.Point::loss, most > 0 ? most : 1, "");
  }

  private static Curve of(
      Provenance made, ToDoubleFunction<Provenance.Point> value, double most, String unit) {
    double top = Math.ceil(most / interval(most)) * interval(most);
    double last = Math.max(MOST_INTERVALS, made.steps());
    String points =
        made.curve().stream()
            .map(point ->
                Figures.decimal(WIDTH * point.step() / last)
                    + ","
                    + Figures.decimal(HEIGHT * (1 - value.applyAsDouble(point) / top)))
            .collect(Collectors.joining(" "));
    return new Curve(
        points,
        marks(last, interval(last))
            .map(step -> new Tick(WIDTH * step / last, Figures.plain(step)))
            .toList(),
        marks(top, interval(most))
            .map(level -> new Tick(HEIGHT * (1 - level / top), Figures.plain(level) + unit))
            .toList());
  }

  /** The least of 1, 2 or 5 times a power of ten that makes few enough intervals. */
  private static double interval(double range) {
    double power = Math.pow(10, Math.floor(Math.log10(range / MOST_INTERVALS)));
    return DoubleStream.of(1, 2, 5)
        .map(times -> times * power)
        .filter(interval -> interval * MOST_INTERVALS >= range)
        .findFirst()
        .orElse(10 * power);
  }

  private static Stream<Double> marks(double end, double interval) {
    return IntStream.rangeClosed(0, (int) (end / interval + 1e-9)).mapToObj(i -> i * interval);
  }
}
