package dev.hoodwink.detector.onnx;

import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** Gives made-up values to the cells of feature maps, and notes which of them a tensor reads. */
final class Probe {
  /** One value of the map that a node of the graph gives. */
  record Cell(int node, int channel, int row, int column) {
    boolean isAt(Cell other) {
      return node == other.node
          && channel == other.channel
          && row == other.row
          && column == other.column;
    }

    /** A number from -2 to 2 that depends on the cell alone. */
    double noise() {
      return new SplittableRandom(((node * 65_537L + channel) * 8191 + row) * 8191 + column)
          .nextDouble(-2, 2);
    }
  }

  /** Steps for one whole file: far more than a real one takes, and a few seconds' work. */
  private static final long BUDGET = 100_000_000;

  private final ToDoubleFunction<Cell> values;
  private final long[] steps;
  private final List<Cell> cells = new ArrayList<>();

  Probe() {
    this(Cell::noise, new long[1]);
  }

  private Probe(ToDoubleFunction<Cell> values, long[] steps) {
    this.values = values;
    this.steps = steps;
  }

  /** A fresh probe, on the same budget, at which every cell holds its noise. */
  Probe noisy() {
    return new Probe(Cell::noise, steps);
  }

  /** A fresh probe, on the same budget, at which every cell holds this value. */
  Probe constant(double value) {
    return new Probe(cell -> value, steps);
  }

  double read(Cell cell) {
    spend(16); // A cell is remembered, so it costs memory too.
    cells.add(cell);
    return values.applyAsDouble(cell);
  }

  /** What was read so far, with repeats. */
  List<Cell> cells() {
    return cells;
  }

  void spend(long count) {
    steps[0] += count;
    if (steps[0] > BUDGET) {
      throw new BadInputException("its operators take too many steps to follow");
    }
  }

  /** Whether two results agree but for the rounding of float16 constants. */
  static boolean agree(double one, double other) {
    return Math.abs(one - other) <= 1e-3 * (1 + Math.abs(other));
  }
}
