package dev.hoodwink.network;

import static dev.hoodwink.network.Dnnl.Engine.CPU;
import static dev.hoodwink.network.Dnnl.UNDILATED;
import static dev.hoodwink.network.Dnnl.pair;
import static org.bytedeco.dnnl.global.dnnl.*;

import dev.hoodwink.network.PackedWeights.Constant;
import java.util.Arrays;
import java.util.Map;
import org.bytedeco.dnnl.*;

/** A convolution and its way back, on oneDNN. */
final class Convolution {
  /** What slides over a map, and how it does along each axis. */
  record Filter(Constant weights, Constant bias, Window down, Window across) {
    static Filter of(Op.Conv conv) {
      int groups = conv.groups();
      int outputs = conv.outputChannels();
      int side = conv.window().size();
      int inputs = conv.weights().length / (outputs * side * side);
      long[] dims = {groups, outputs / groups, inputs, side, side};
      return new Filter(
          Constant.of(conv.weights(), Arrays.copyOfRange(dims, groups == 1 ? 1 : 0, dims.length)),
          Constant.of(conv.bias(), outputs),
          conv.window(),
          conv.window());
    }
  }

  private Convolution() {}

  /**
   * The convolution and its bias, with the activation applied while values are in registers.
   *
   * @param rim of the input, which is left out of its gradient
   */
  static Layer layer(Kernels kernels, Op.Conv conv, Activation fused, View x, Op.Rim rim) {
    Window window = conv.window();
    View y = kernels.slid(x, window, conv.outputChannels());
    if (Winograd.fits(conv, x, y)) {
      Winograd.record(kernels, conv, fused, x, y);
    } else {
      record(kernels, Filter.of(conv), fused, x, y);
    }
    return new Layer(
        y,
        (back, dy, region) -> {
          // A part of the output gives all that it has read. The whole leaves out padding and rim.
          boolean whole = region.equals(y.whole());
          Region read =
              whole
                  ? x.inside(rim.before(), rim.after()).whole().shifted(rim.before())
                  : region.readThrough(window);
          View dx = back.like(x, read.size());
          Op.Rim skipped =
              whole
                  ? new Op.Rim(window.padBefore() + rim.before(), window.padAfter() + rim.after())
                  : Op.Rim.NONE;
          recordBackward(back, conv, skipped, back.dense(dy), dx);
          return Layer.Share.in(read, dx);
        });
  }

  /** Records oneDNN's own kernel from one dense map to the other. */
  static void record(Kernels kernels, Filter filter, Activation fused, View x, View y) {
    Window down = filter.down();
    Window across = filter.across();
    dnnl_memory_desc bias = filter.bias().plain(kernels.dnnl);
    dnnl_primitive_desc plan =
        kernels.dnnl.plan(made ->
            dnnl_convolution_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                dnnl_convolution_direct,
                kernels.map(x),
                kernels.dnnl.anyLayout(filter.weights().dims(), x.type()),
                bias,
                kernels.map(y),
                new long[] {down.stride(), across.stride()},
                UNDILATED,
                new long[] {down.padBefore(), across.padBefore()},
                new long[] {down.padAfter(), across.padAfter()},
                kernels.followedBy(fused)));
    kernels.run(
        plan,
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of(
            DNNL_ARG_WEIGHTS, packed(kernels, filter.weights(), plan),
            DNNL_ARG_BIAS, kernels.weights.operand(filter.bias(), bias)));
  }

  private static void recordBackward(
      Kernels kernels, Op.Conv conv, Op.Rim skipped, View dy, View dx) {
    Constant weights = Filter.of(conv).weights();
    dnnl_primitive_desc plan =
        kernels.dnnl.plan(made ->
            dnnl_convolution_backward_data_primitive_desc_create(
                made,
                CPU,
                dnnl_convolution_direct,
                kernels.map(dx),
                kernels.dnnl.anyLayout(weights.dims(), dx.type()),
                kernels.map(dy),
                pair(conv.window().stride()),
                UNDILATED,
                pair(skipped.before()),
                pair(skipped.after()),
                null,
                kernels.plain));
    if (conv.groups() == dx.channels()) {
      // Its first choice multiplies matrices of one channel, at a twentieth of the next one's
      // speed.
      Dnnl.skipImplementation(plan, "brgconv_strided");
    }
    kernels.run(
        plan,
        Map.of(DNNL_ARG_DIFF_DST, dy, DNNL_ARG_DIFF_SRC, dx),
        Map.of(DNNL_ARG_WEIGHTS, packed(kernels, weights, plan)));
  }

  private static Tape.Operand packed(Kernels kernels, Constant weights, dnnl_primitive_desc plan) {
    return kernels.weights.operand(
        weights, dnnl_primitive_desc_query_md(plan, dnnl_query_weights_md, 0));
  }
}
