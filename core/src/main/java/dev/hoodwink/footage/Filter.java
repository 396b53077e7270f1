package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * A linear filter along one axis: each output sample is a weighted sum of neighbouring input
 * samples. A pair of them resizes or blurs a picture; their transposes carry gradients back.
 */
public final class Filter {
  private final int inputs;
  private final int[] first;
  private final float[][] weights;

  private Filter(int inputs, int[] first, float[][] weights) {
    this.inputs = inputs;
    this.first = first;
    this.weights = weights;
  }

  /** Averages over area when shrinking, so that no sample is skipped; bilinear when enlarging. */
  public static Filter antialiased(int inputs, int outputs) {
    return covering(inputs, outputs, 0, inputs, 1);
  }

  /**
   * As {@link #antialiased}, with the outputs spread over a stretch of the inputs.
   *
   * @param softness 1 to average over each output's whole share, less to sample round its middle
   */
  public static Filter covering(
      int inputs, int outputs, double start, double length, double softness) {
    double step = length / outputs;
    return triangle(inputs, outputs, step, start + step / 2 - 0.5, Math.max(1, softness * step));
  }

  /** Two taps with the first and last samples aligned, as Darknet's resizing. */
  public static Filter bilinearByCorners(int inputs, int outputs) {
    return triangle(inputs, outputs, (inputs - 1.0) / Math.max(1, outputs - 1), 0, 1);
  }

  /** A Gaussian blur. */
  public static Filter gaussian(int samples, double sigma) {
    return of(
        samples, samples, 1, 0, gaussianRadius(sigma), d -> Math.exp(-d * d / (2 * sigma * sigma)));
  }

  /** How many samples {@link #gaussian} reads on each side. */
  public static int gaussianRadius(double sigma) {
    return (int) Math.ceil(3 * sigma);
  }

  /** Output i is centred on input {@code start + i * step}, and averages within the radius. */
  private static Filter triangle(
      int inputs, int outputs, double step, double start, double radius) {
    return of(inputs, outputs, step, start, radius - 1e-6, d -> 1 - Math.abs(d) / radius);
  }

  private static Filter of(
      int inputs,
      int outputs,
      double step,
      double start,
      double radius,
      DoubleUnaryOperator kernel) {
    int[] first = new int[outputs];
    float[][] weights = new float[outputs][];
    for (int i = 0; i < outputs; i++) {
      double centre = Math.max(-0.5, Math.min(inputs - 0.5, start + i * step));
      first[i] = Math.max(0, (int) Math.ceil(centre - radius));
      float[] taps =
          new float[Math.min(inputs - 1, (int) Math.floor(centre + radius)) - first[i] + 1];
      float sum = 0;
      for (int k = 0; k < taps.length; k++) {
        taps[k] = (float) kernel.applyAsDouble(first[i] + k - centre);
        sum += taps[k];
      }
      for (int k = 0; k < taps.length; k++) {
        taps[k] /= sum;
      }
      weights[i] = taps;
    }
    return new Filter(inputs, first, weights);
  }

  public int inputs() {
    return inputs;
  }

  public int outputs() {
    return first.length;
  }

  /** The picture at another size, {@link #antialiased}. */
  public static Image resized(Image image, Size size) {
    return apply(
        antialiased(image.width(), size.width()),
        antialiased(image.height(), size.height()),
        image);
  }

  /** Filters an 8-bit picture across and down, rounding once at the end. */
  public static Image apply(Filter across, Filter down, Image image) {
    Image result = Image.filled(new Size(across.outputs(), down.outputs()), 0);
    byte[] from = image.rgb();
    byte[] to = result.rgb();
    float[] row = new float[3 * image.width()];
    float[] filtered = new float[3 * result.width()];
    for (int y = 0; y < result.height(); y++) {
      Arrays.fill(row, 0);
      for (int k = 0; k < down.weights[y].length; k++) {
        float weight = down.weights[y][k];
        int start = image.offset(0, down.first[y] + k);
        for (int i = 0; i < row.length; i++) {
          row[i] += weight * (from[start + i] & 0xff);
        }
      }
      across.filterPixels(row, filtered, 0);
      int start = result.offset(0, y);
      for (int i = 0; i < filtered.length; i++) {
        to[start + i] = (byte) (int) (filtered[i] + 0.5f);
      }
    }
    return result;
  }

  /** Filters a picture of red, green and blue across and down. */
  public static float[] apply(Filter across, Filter down, float[] pixels) {
    float[] result = new float[across.outputs() * down.outputs() * 3];
    float[] row = new float[across.inputs * 3];
    for (int y = 0; y < down.outputs(); y++) {
      Arrays.fill(row, 0);
      for (int k = 0; k < down.weights[y].length; k++) {
        float weight = down.weights[y][k];
        int start = (down.first[y] + k) * row.length;
        for (int i = 0; i < row.length; i++) {
          row[i] += weight * pixels[start + i];
        }
      }
      across.filterPixels(row, result, y * across.outputs() * 3);
    }
    return result;
  }

  /** The gradient of {@link #apply(Filter, Filter, float[])}'s input, from its output's. */
  public static float[] applyTransposed(Filter across, Filter down, float[] gradient) {
    float[] row = new float[across.inputs * 3];
    float[] result = new float[row.length * down.inputs];
    for (int y = 0; y < down.outputs(); y++) {
      Arrays.fill(row, 0);
      for (int x = 0; x < across.outputs(); x++) {
        float[] taps = across.weights[x];
        int from = 3 * (y * across.outputs() + x);
        float red = gradient[from];
        float green = gradient[from + 1];
        float blue = gradient[from + 2];
        int to = 3 * across.first[x];
        for (float tap : taps) {
          row[to++] += tap * red;
          row[to++] += tap * green;
          row[to++] += tap * blue;
        }
      }
      for (int k = 0; k < down.weights[y].length; k++) {
        float weight = down.weights[y][k];
        int start = (down.first[y] + k) * row.length;
        for (int i = 0; i < row.length; i++) {
          result[start + i] += weight * row[i];
        }
      }
    }
    return result;
  }

  private void filterPixels(float[] row, float[] result, int start) {
    for (int x = 0; x < first.length; x++) {
      float[] taps = weights[x];
      float red = 0;
      float green = 0;
      float blue = 0;
      int from = 3 * first[x];
      for (float tap : taps) {
        red += tap * row[from++];
        green += tap * row[from++];
        blue += tap * row[from++];
      }
      result[start + 3 * x] = red;
      result[start + 3 * x + 1] = green;
      result[start + 3 * x + 2] = blue;
    }
  }
}
