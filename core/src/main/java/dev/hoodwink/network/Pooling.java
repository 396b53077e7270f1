package dev.hoodwink.network;

import static dev.hoodwink.network.Dnnl.Engine.CPU;
import static dev.hoodwink.network.Dnnl.UNDILATED;
import static dev.hoodwink.network.Dnnl.pair;
import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.Map;
import org.bytedeco.dnnl.*;

/** The largest value in each window, and its way back, on oneDNN. */
final class Pooling {
  private Pooling() {}

  static Layer layer(Kernels kernels, Window window, View x, boolean differentiable) {
    View y = kernels.slid(x, window, x.channels());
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
}
