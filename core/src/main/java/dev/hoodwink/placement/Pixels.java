package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Boxes and sizes as users write them: plain lists of numbers. */
public final class Pixels {
  private Pixels() {}

  /**
   * The box with these corners.
   *
   * @throws BadInputException naming the field, unless they are x0, y0, x1, y1 of a box
   */
  public static Box box(String field, @Nullable List<? extends @Nullable Double> corners) {
    double[] at = numbers(corners);
    BadInputException.require(
        at.length == 4
            && Arrays.stream(at).allMatch(Double::isFinite)
            && at[0] < at[2]
            && at[1] < at[3],
        "%s must be x0, y0, x1, y1 in pixels, with x0 < x1 and y0 < y1",
        field);
    return new Box(at[0], at[1], at[2], at[3]);
  }

  /** The inverse of {@link #box}. */
  public static List<Double> corners(Box box) {
    return List.of(box.x0(), box.y0(), box.x1(), box.y1());
  }

  /**
   * The size with these sides.
   *
   * @throws BadInputException naming the field, unless they are a width and a height
   */
  public static Size size(String field, @Nullable List<? extends @Nullable Integer> sides) {
    double[] lengths = numbers(sides);
    BadInputException.require(
        lengths.length == 2 && lengths[0] > 0 && lengths[1] > 0,
        "%s must be the footage's width and height in pixels, such as [1280, 720]",
        field);
    return new Size((int) lengths[0], (int) lengths[1]);
  }

  /** The inverse of {@link #size}. */
  public static List<Integer> sides(Size size) {
    return List.of(size.width(), size.height());
  }

  private static double[] numbers(@Nullable List<? extends @Nullable Number> list) {
    return list == null
        ? new double[0]
        : list.stream()
            .mapToDouble(number -> number == null ? Double.NaN : number.doubleValue())
            .toArray();
  }
}
