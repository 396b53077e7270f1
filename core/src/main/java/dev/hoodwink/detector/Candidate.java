package dev.hoodwink.detector;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.network.Pass;
import java.nio.FloatBuffer;
import java.util.function.ToDoubleFunction;

/** One row of a head's output: a box and its scores before suppression. */
public final class Candidate {
  /** Where the row lies: which output, how far into its buffer, and at which cell. */
  record Cell(int output, int offset, int column, int row, int stride) {}

  private final float[] values;
  private final BoxCoding coding;
  private final Cell cell;
  private final Box box;
  private final int firstClass;

  Candidate(float[] values, BoxCoding coding, Cell cell) {
    this.values = values;
    this.coding = coding;
    this.cell = cell;
    this.box = decode(values);
    this.firstClass = coding.values() + (coding.hasObjectness() ? 1 : 0);
  }

  /** In input pixels. */
  public Box box() {
    return box;
  }

  /** From 0 to 1; always 1 in a family that has none. */
  public double objectness() {
    return coding.hasObjectness() ? Logits.sigmoid(values[coding.values()]) : 1;
  }

  public double classLogit(int id) {
    return values[firstClass + id];
  }

  /** Objectness times the class's probability. */
  public double score(int id) {
    return objectness() * Logits.sigmoid(classLogit(id));
  }

  public int bestClass() {
    return bestClassBut(-1);
  }

  /** The likeliest class other than this one. */
  public int bestClassBut(int excluded) {
    int best = excluded == 0 ? 1 : 0;
    for (int id = best + 1; id < values.length - firstClass; id++) {
      if (id != excluded && values[firstClass + id] > values[firstClass + best]) {
        best = id;
      }
    }
    return best;
  }

  /** Adds the loss's derivative by a class's logit to the pass. */
  public void addClassGradient(Pass pass, int id, double gradient) {
    add(pass, firstClass + id, gradient);
  }

  /** Adds the loss's derivative by the objectness logit, if there is one. */
  public void addObjectnessGradient(Pass pass, double gradient) {
    if (coding.hasObjectness()) {
      add(pass, coding.values(), gradient);
    }
  }

  /** Adds the derivative of a loss on the box. Central differences serve every coding alike. */
  public void addBoxGradient(Pass pass, ToDoubleFunction<Box> loss) {
    float step = 1f / 128;
    float[] nudged = values.clone();
    for (int i = 0; i < coding.values(); i++) {
      nudged[i] = values[i] + step;
      double above = loss.applyAsDouble(decode(nudged));
      nudged[i] = values[i] - step;
      add(pass, i, (above - loss.applyAsDouble(decode(nudged))) / (2 * step));
      nudged[i] = values[i];
    }
  }

  private Box decode(float[] raw) {
    return coding.decode(raw, cell.column(), cell.row(), cell.stride());
  }

  private void add(Pass pass, int index, double gradient) {
    FloatBuffer gradients = pass.outputGradient(cell.output());
    gradients.put(cell.offset() + index, gradients.get(cell.offset() + index) + (float) gradient);
  }
}
