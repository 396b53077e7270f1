package dev.hoodwink.network;

import static dev.hoodwink.network.Dnnl.Engine.CPU;
import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.Arrays;
import java.util.Map;
import org.bytedeco.dnnl.*;

/** Convolution and pooling on oneDNN. */
final class SlidingLayers {
  private static final long[] UNDILATED = {0, 0};

  private SlidingLayers() {}

  /**
   * The convolution and its bias, with the activation applied while values are in registers.
   *
   * @param rim of the input, which is left out of its gradient
   */
  static Layer convolution(
      Kernels kernels, PackedWeights packed, Op.Conv conv, Activation fused, View x, Op.Rim rim) {
    Dnnl dnnl = kernels.dnnl;
    Window window = conv.window();
    View y = slid(kernels, x, window, conv.outputChannels());
    long[] biasDims = {conv.outputChannels()};
    dnnl_memory_desc bias = dnnl.strided(biasDims, dnnl_f32, new long[] {1});
    Kernels.Pointwise after = Kernels.Pointwise.of(fused);
    dnnl_primitive_attr attributes =
        fused.equals(Activation.NONE)
            ? kernels.plain
            : dnnl.attributes(ops ->
                dnnl_post_ops_append_eltwise(ops, after.algorithm(), after.alpha(), after.beta()));
    dnnl_primitive_desc plan =
        dnnl.plan(made ->
            dnnl_convolution_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                dnnl_convolution_direct,
                kernels.map(x),
                dnnl.anyLayout(weightDims(conv, x), x.type()),
                bias,
                kernels.map(y),
                pair(window.stride()),
                UNDILATED,
                pair(window.padBefore()),
                pair(window.padAfter()),
                attributes));
    kernels.run(
        plan,
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of(
            DNNL_ARG_WEIGHTS, weights(packed, conv, x, plan),
            DNNL_ARG_BIAS, packed.operand(conv.bias(), biasDims, bias)));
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
          convolutionBackward(back, packed, conv, skipped, back.dense(dy), dx);
          return Layer.Share.in(read, dx);
        });
  }

  private static void convolutionBackward(
      Kernels kernels, PackedWeights packed, Op.Conv conv, Op.Rim skipped, View dy, View dx) {
    dnnl_primitive_desc plan =
        kernels.dnnl.plan(made ->
            dnnl_convolution_backward_data_primitive_desc_create(
                made,
                CPU,
                dnnl_convolution_direct,
                kernels.map(dx),
                kernels.dnnl.anyLayout(weightDims(conv, dx), dx.type()),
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
        Map.of(DNNL_ARG_WEIGHTS, weights(packed, conv, dx, plan)));
  }

  static Layer maxPool(Kernels kernels, Window window, View x, boolean differentiable) {
    View y = slid(kernels, x, window, x.channels());
    int direction = differentiable ? dnnl_forward_training : dnnl_forward_inference;
    dnnl_primitive_desc plan =
        kernels.dnnl.plan(made ->
            dnnl_pooling_forward_primitive_desc_create(
                made,
                CPU,
                direction,
                dnnl_pooling_max,
                kernels.map(x),
                kernels.map(y),
                pair(window.stride()),
                pair(window.size()),
                UNDILATED,
                pair(window.padBefore()),
                pair(window.padAfter()),
                kernels.plain));
    dnnl_memory_desc layout = dnnl_primitive_desc_query_md(plan, dnnl_query_workspace_md, 0);
    Tape.Block winners = kernels.tape.block(dnnl_memory_desc_get_size(layout));
    kernels.tape.keep(winners);
    kernels.run(
        plan,
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of(DNNL_ARG_WORKSPACE, kernels.tape.use(winners, 0, layout)));
    return new Layer(
        y,
        (back, gradient, _) -> {
          View dy = back.dense(gradient);
          View dx = back.like(x, x.dims());
          back.run(
              back.dnnl.plan(made ->
                  dnnl_pooling_backward_primitive_desc_create(
                      made,
                      CPU,
                      dnnl_pooling_max,
                      back.map(dx),
                      back.map(dy),
                      pair(window.stride()),
                      pair(window.size()),
                      UNDILATED,
                      pair(window.padBefore()),
                      pair(window.padAfter()),
                      plan,
                      back.plain)),
              Map.of(DNNL_ARG_DIFF_DST, dy, DNNL_ARG_DIFF_SRC, dx),
              Map.of(DNNL_ARG_WORKSPACE, back.tape.use(winners, 0, layout)));
          return Layer.Share.whole(dx);
        });
  }

  private static View slid(Kernels kernels, View x, Window window, long channels) {
    long[] dims = x.dims();
    return kernels.like(
        x, dims[0], window.positions((int) dims[1]), window.positions((int) dims[2]), channels);
  }

  private static Tape.Operand weights(
      PackedWeights packed, Op.Conv conv, View x, dnnl_primitive_desc plan) {
    return packed.operand(
        conv.weights(),
        weightDims(conv, x),
        dnnl_primitive_desc_query_md(plan, dnnl_query_weights_md, 0));
  }

  private static long[] weightDims(Op.Conv conv, View x) {
    int groups = conv.groups();
    int side = conv.window().size();
    long[] dims = {groups, conv.outputChannels() / groups, x.channels() / groups, side, side};
    return groups == 1 ? Arrays.copyOfRange(dims, 1, dims.length) : dims;
  }

  private static long[] pair(long value) {
    return new long[] {value, value};
  }
}
