package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.dnnl_f32;

import dev.hoodwink.network.PackedWeights.Constant;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * A 3x3 convolution in half the multiplications, by Winograd's F(4, 3) down the rows (Lavin and
 * Gray, 2016). Six rows of input are mixed into six points, each point gets a 1x3 convolution of
 * its own, and the results are mixed into four rows of output. Doing the same across would need
 * twice the weights again, and their trip from memory costs what the arithmetic saves.
 */
final class Winograd {
  private static final int TILE = 4;
  private static final int POINTS = 6;

  /** Every row of output takes this point once, so it carries the bias. */
  private static final int BIASED_POINT = 1;

  private static final float[][] INPUT_TO_POINTS = {
    {4, 0, -5, 0, 1, 0},
    {0, -4, -4, 1, 1, 0},
    {0, 4, -4, -1, 1, 0},
    {0, -2, -1, 2, 1, 0},
    {0, 2, -1, -2, 1, 0},
    {0, 4, 0, -5, 0, 1}
  };
  private static final float[][] KERNEL_TO_POINTS = {
    {1f / 4, 0, 0},
    {-1f / 6, -1f / 6, -1f / 6},
    {-1f / 6, 1f / 6, -1f / 6},
    {1f / 24, 1f / 12, 1f / 6},
    {1f / 24, -1f / 12, 1f / 6},
    {0, 0, 1}
  };
  private static final float[][] POINTS_TO_OUTPUT = {
    {1, 1, 1, 1, 1, 0},
    {0, 1, -1, 2, -2, 0},
    {0, 1, 1, 4, 4, 0},
    {0, 1, -1, 8, -8, 1}
  };

  /** With fewer channels the mixing outweighs the saving; with fewer cells, the weights do. */
  private static final int FEWEST_CHANNELS = 64;

  private static final int FEWEST_CELLS = 200;

  private Winograd() {}

  /** The mixing loses a digit, which bfloat16 cannot spare. */
  static boolean fits(Op.Conv conv, View x, View y) {
    return conv.window().unpadded().equals(Window.padded(3, 1, 0))
        && conv.groups() == 1
        && x.type() == dnnl_f32
        && Math.min(x.channels(), y.channels()) >= FEWEST_CHANNELS
        && y.size().area() >= FEWEST_CELLS;
  }

  /** Records the way from one dense map to the other. */
  static void record(Kernels kernels, Op.Conv conv, Activation fused, View x, View y) {
    View points = toPoints(kernels, x, conv.window().padBefore(), Math.ceilDiv(rows(y), TILE));
    View products = kernels.like(y, POINTS, points.dims()[1], y.dims()[2], y.channels());
    for (int point = 0; point < POINTS; point++) {
      Convolution.record(
          kernels,
          filter(conv, point, (int) x.channels()),
          Activation.NONE,
          points.slice(0, point, 1),
          products.slice(0, point, 1));
    }
    toOutput(kernels, products, fused, y);
  }

  /** A map for each point, with a row for each tile of each picture. */
  private static View toPoints(Kernels kernels, View x, int padding, int tiles) {
    View points = kernels.like(x, POINTS, x.dims()[0] * tiles, x.dims()[2], x.channels());
    for (int tile = 0; tile < points.dims()[1]; tile++) {
      int top = tile % tiles * TILE - padding;
      int first = Math.max(0, top);
      int count = Math.min(rows(x), top + POINTS) - first;
      kernels.mixRows(
          part(INPUT_TO_POINTS, POINTS, first - top, count),
          rowsOf(x, tile / tiles, first, count),
          Activation.NONE,
          pointsOf(points, tile));
    }
    return points;
  }

  private static void toOutput(Kernels kernels, View products, Activation fused, View y) {
    int tiles = Math.ceilDiv(rows(y), TILE);
    for (int tile = 0; tile < products.dims()[1]; tile++) {
      int first = tile % tiles * TILE;
      int count = Math.min(TILE, rows(y) - first);
      kernels.mixRows(
          part(POINTS_TO_OUTPUT, count, 0, POINTS),
          pointsOf(products, tile),
          fused,
          rowsOf(y, tile / tiles, first, count));
    }
  }

  private static Convolution.Filter filter(Op.Conv conv, int point, int inputChannels) {
    int outputs = conv.outputChannels();
    return new Convolution.Filter(
        new Constant(
            List.of(conv.weights(), point),
            new long[] {outputs, inputChannels, 1, 3},
            () -> mixedWeights(conv.weights(), KERNEL_TO_POINTS[point])),
        new Constant(
            List.of(conv.bias(), point),
            new long[] {outputs},
            () -> point == BIASED_POINT ? conv.bias() : new float[outputs]),
        Window.CELL,
        conv.window());
  }

  private static float[] mixedWeights(float[] weights, float[] byRow) {
    float[] mixed = new float[weights.length / 3];
    for (int i = 0; i < mixed.length; i++) {
      int top = i / 3 * 9 + i % 3;
      mixed[i] =
          byRow[0] * weights[top] + byRow[1] * weights[top + 3] + byRow[2] * weights[top + 6];
    }
    return mixed;
  }

  /** What is left of a matrix for a tile that hangs over the map's edge. */
  private static Constant part(float[][] matrix, int rows, int firstColumn, int columns) {
    FloatBuffer values = FloatBuffer.allocate(rows * columns);
    for (int row = 0; row < rows; row++) {
      values.put(matrix[row], firstColumn, columns);
    }
    return new Constant(
        List.of(matrix, rows, firstColumn, columns), new long[] {rows, columns}, values::array);
  }

  private static View rowsOf(View map, int picture, int first, int count) {
    return map.reshaped(map.dims()[0] * rows(map), map.strides()[1])
        .slice(0, (long) picture * rows(map) + first, count);
  }

  private static View pointsOf(View points, int tile) {
    long row = points.strides()[1];
    return points.reshaped(POINTS, points.strides()[0]).slice(1, tile * row, row);
  }

  private static int rows(View map) {
    return map.size().height();
  }
}
