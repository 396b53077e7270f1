package dev.hoodwink.detector;

import dev.hoodwink.geometry.Box;

/** How a family turns the first values of a candidate's row into a box. */
public sealed interface BoxCoding {
  /** How many values describe the box. */
  default int values() {
    return 4;
  }

  /** Whether an objectness logit follows them. */
  default boolean hasObjectness() {
    return true;
  }

  /** The box in input pixels, for the cell at this column and row of a map with this stride. */
  Box decode(float[] raw, int column, int row, int stride);

  /** YOLOv5, whose spread is 2, and Darknet's {@code new_coords}. Anchors are in input pixels. */
  record Squared(double anchorWidth, double anchorHeight, double spread) implements BoxCoding {
    @Override
    public Box decode(float[] raw, int column, int row, int stride) {
      double width = 2 * Logits.sigmoid(raw[2]);
      double height = 2 * Logits.sigmoid(raw[3]);
      return Box.around(
          centre(raw[0], column, spread) * stride,
          centre(raw[1], row, spread) * stride,
          width * width * anchorWidth,
          height * height * anchorHeight);
    }
  }

  /** Darknet's YOLOv3 and YOLOv4; the spread is {@code scale_x_y}. Anchors are in input pixels. */
  record Exponential(double anchorWidth, double anchorHeight, double spread) implements BoxCoding {
    @Override
    public Box decode(float[] raw, int column, int row, int stride) {
      return Box.around(
          centre(raw[0], column, spread) * stride,
          centre(raw[1], row, spread) * stride,
          Math.exp(raw[2]) * anchorWidth,
          Math.exp(raw[3]) * anchorHeight);
    }
  }

  /** YOLOX: offsets from the cell's corner and logarithms of sizes, in cells. */
  record AnchorFree() implements BoxCoding {
    @Override
    public Box decode(float[] raw, int column, int row, int stride) {
      return Box.around(raw[0] + column, raw[1] + row, Math.exp(raw[2]), Math.exp(raw[3]))
          .scaled(stride, stride);
    }
  }

  /** YOLOv8 and YOLO11: for each side, a distribution over its distance from the cell's centre. */
  record Distribution(int bins) implements BoxCoding {
    @Override
    public int values() {
      return 4 * bins;
    }

    @Override
    public boolean hasObjectness() {
      return false;
    }

    @Override
    public Box decode(float[] raw, int column, int row, int stride) {
      return new Box(-distance(raw, 0), -distance(raw, 1), distance(raw, 2), distance(raw, 3))
          .moved(column + 0.5, row + 0.5)
          .scaled(stride, stride);
    }

    private double distance(float[] raw, int side) {
      if (bins == 1) {
        return raw[side];
      }
      double total = 0;
      double expected = 0;
      for (int bin = 0; bin < bins; bin++) {
        double weight = Math.exp(raw[side * bins + bin] - raw[side * bins]);
        total += weight;
        expected += bin * weight;
      }
      return expected / total;
    }
  }

  private static double centre(float logit, int cell, double spread) {
    return cell + spread * Logits.sigmoid(logit) - (spread - 1) / 2;
  }
}
