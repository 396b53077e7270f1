package dev.hoodwink.calibration;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Cars to mark. Each stands for an equal share of the traffic: marks at the very edges of the view
 * would bend the fit away from where most cars are.
 */
public final class SampleCars {
  private static final int ROWS = 3;
  private static final int COLUMNS = 4;

  private SampleCars() {}

  /**
   * Up to twelve, in rows from near to far and in each from left to right. Whole cars if any are.
   */
  public static List<Carrier> of(List<Carrier> carriers, Size frame) {
    List<Carrier> whole =
        carriers.stream().filter(one -> Direction.isInside(one.car(), frame)).toList();
    List<Carrier> chosen = new ArrayList<>();
    for (List<Carrier> row :
        parts(whole.isEmpty() ? carriers : whole, ROWS, car -> -car.centreY())) {
      for (List<Carrier> cell : parts(row, COLUMNS, Box::centreX)) {
        double x = cell.stream().mapToDouble(one -> one.car().centreX()).average().orElseThrow();
        double y = cell.stream().mapToDouble(one -> one.car().centreY()).average().orElseThrow();
        chosen.add(
            Collections.min(
                cell,
                Comparator.comparingLong((Carrier one) ->
                        chosen.stream().filter(other -> other.track() == one.track()).count())
                    .thenComparingDouble(
                        one -> Math.hypot(one.car().centreX() - x, one.car().centreY() - y))));
      }
    }
    return chosen;
  }

  /** Sorts and cuts into parts of equal length, none of them empty. */
  private static List<List<Carrier>> parts(
      List<Carrier> cars, int wanted, ToDoubleFunction<Box> order) {
    List<Carrier> sorted =
        cars.stream()
            .sorted(Comparator.comparingDouble(one -> order.applyAsDouble(one.car())))
            .toList();
    int count = Math.min(wanted, sorted.size());
    return IntStream.range(0, count)
        .mapToObj(part ->
            sorted.subList(part * sorted.size() / count, (part + 1) * sorted.size() / count))
        .toList();
  }
}
