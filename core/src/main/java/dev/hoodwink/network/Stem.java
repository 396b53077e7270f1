package dev.hoodwink.network;

import java.util.function.BiFunction;

/**
 * A first convolution of stride 2, run at stride 1 on a map whose channels are 2x2 pixels. Three
 * channels fill a fifth of a vector register, which made this the slowest layer on the way back.
 */
final class Stem {
  private static final int COLOURS = 3;
  private static final Window BLOCK = Window.padded(2, 2, 0);

  private Stem() {}

  static boolean fits(Op.Conv conv, View x) {
    Window window = conv.window();
    return x.channels() == COLOURS
        && conv.groups() == 1
        && window.stride() == 2
        && x.dims()[1] % 2 == 0
        && x.dims()[2] % 2 == 0
        && padAfter(window) >= 0;
  }

  static Layer record(
      Kernels kernels, Op.Conv conv, View x, BiFunction<Op.Conv, View, Layer> convolution) {
    long[] dims = x.dims();
    View blocks =
        kernels.dense(byBlock(x)).reshaped(dims[0], dims[1] / 2, dims[2] / 2, 4 * COLOURS);
    Layer folded = convolution.apply(folded(conv), blocks);
    return new Layer(
        folded.output(),
        (back, dy, region) -> {
          Layer.Share byBlocks = folded.backward().record(back, dy, region).getFirst();
          Region pixels = byBlocks.region().readThrough(BLOCK);
          View dx = back.like(x, pixels.size());
          back.copy(byBlocks.gradient().reshaped(byBlock(dx).dims()), byBlock(dx));
          return Layer.Share.in(pixels, dx);
        });
  }

  /**
   * A dense picture's axes as pair of rows, pair of columns, row in the pair, and its two pixels.
   */
  private static View byBlock(View picture) {
    long[] dims = picture.dims();
    return picture
        .reshaped(dims[0] * dims[1] / 2, 2, dims[2] / 2, 2 * COLOURS)
        .permuted(0, 2, 1, 3);
  }

  private static Op.Conv folded(Op.Conv conv) {
    Window window = conv.window();
    int side = window.size();
    int skew = window.padBefore() % 2;
    int blocks = blocks(window);
    float[] weights = new float[conv.outputChannels() * 4 * COLOURS * blocks * blocks];
    for (int i = 0; i < conv.weights().length; i++) {
      int column = i % side + skew;
      int row = i / side % side + skew;
      int colour = i / (side * side) % COLOURS;
      int channel = (i / (side * side * COLOURS) * 4 + row % 2 * 2 + column % 2) * COLOURS + colour;
      weights[(channel * blocks + row / 2) * blocks + column / 2] = conv.weights()[i];
    }
    return new Op.Conv(
        weights,
        conv.bias(),
        new Window(blocks, 1, padBefore(window), padAfter(window)),
        1,
        conv.activation());
  }

  private static int blocks(Window window) {
    return (window.size() + window.padBefore() % 2 + 1) / 2;
  }

  private static int padBefore(Window window) {
    return (window.padBefore() + 1) / 2;
  }

  /** As much as keeps the number of positions; negative if none does. */
  private static int padAfter(Window window) {
    int padding = window.positions(0) + blocks(window) - 1 - padBefore(window);
    return Math.max(padding, padBefore(window)) < blocks(window) ? padding : -1;
  }
}
