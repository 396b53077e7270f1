package dev.hoodwink.network;

import static dev.hoodwink.network.Dnnl.Engine.CPU;
import static org.bytedeco.dnnl.global.dnnl.*;

import dev.hoodwink.geometry.Size;
import java.util.HashMap;
import java.util.Map;
import org.bytedeco.dnnl.*;

/** Records oneDNN's kernels on a tape. Most take views and return a new dense one. */
final class Kernels {
  /** A function of each value, as oneDNN names it. */
  record Pointwise(int algorithm, float alpha, float beta) {
    static Pointwise of(Activation activation) {
      return switch (activation.kind()) {
        case IDENTITY -> times(1);
        case RELU, LEAKY_RELU -> new Pointwise(dnnl_eltwise_relu, activation.slope(), 0);
        case RELU6 -> new Pointwise(dnnl_eltwise_clip, 0, 6);
        case SILU -> new Pointwise(dnnl_eltwise_swish, 1, 0);
        case MISH -> new Pointwise(dnnl_eltwise_mish, 0, 0);
        case HARD_SWISH -> new Pointwise(dnnl_eltwise_hardswish, 1f / 6, 0.5f);
        case SIGMOID -> new Pointwise(dnnl_eltwise_logistic, 0, 0);
        case TANH -> new Pointwise(dnnl_eltwise_tanh, 0, 0);
      };
    }

    static Pointwise times(double factor) {
      return new Pointwise(dnnl_eltwise_linear, (float) factor, 0);
    }
  }

  final Dnnl dnnl;
  final PackedWeights weights;
  final Tape tape;
  final dnnl_primitive_attr plain;

  Kernels(Dnnl dnnl, PackedWeights weights, Tape.Direction direction) {
    this.dnnl = dnnl;
    this.weights = weights;
    this.tape = new Tape(dnnl, direction);
    this.plain = dnnl.attributes(none -> {});
  }

  View like(View view, long... dims) {
    return View.dense(tape, view.type(), dims);
  }

  /** A new map with the same pictures and channels. */
  View like(View map, Size size) {
    return like(map, map.dims()[0], size.height(), size.width(), map.channels());
  }

  /** A new map with a cell for each position of the window. */
  View slid(View map, Window window, long channels) {
    Size size = map.size();
    return like(
        map,
        map.dims()[0],
        window.positions(size.height()),
        window.positions(size.width()),
        channels);
  }

  /** Settings under which a kernel applies the activation to what it writes. */
  dnnl_primitive_attr followedBy(Activation activation) {
    return activation.equals(Activation.NONE) ? plain : followedBy(Pointwise.of(activation));
  }

  private dnnl_primitive_attr followedBy(Pointwise function) {
    return dnnl.attributes(after ->
        dnnl_post_ops_append_eltwise(
            after, function.algorithm(), function.alpha(), function.beta()));
  }

  /** Records a kernel whose operands are the maps, by their roles, and the others. */
  void run(dnnl_primitive_desc plan, Map<Integer, View> maps, Map<Integer, Tape.Operand> others) {
    Map<Integer, Tape.Operand> operands = new HashMap<>(others);
    maps.forEach((role, view) -> operands.put(role, tape.use(view, map(view))));
    tape.add(plan, operands);
  }

  dnnl_memory_desc map(View view) {
    return view.asMap(dnnl);
  }

  View dense(View view) {
    return view.isDense() ? view : converted(view, view.type());
  }

  View converted(View view, int type) {
    View result = View.dense(tape, type, view.dims());
    copy(view, result);
    return result;
  }

  void copy(View from, View to) {
    reorder(from, to, plain);
  }

  void addTo(View from, View to) {
    reorder(
        from,
        to,
        dnnl.attributes(after -> dnnl_post_ops_append_sum(after, 1, 0, dnnl_data_type_undef)));
  }

  private void reorder(View from, View to, dnnl_primitive_attr attributes) {
    run(
        dnnl.plan(made ->
            dnnl_reorder_primitive_desc_create(made, map(from), CPU, map(to), CPU, attributes)),
        Map.of(DNNL_ARG_FROM, from, DNNL_ARG_TO, to),
        Map.of());
  }

  View pointwise(Pointwise function, View input) {
    View x = dense(input);
    View y = like(x, x.dims());
    run(
        dnnl.plan(made ->
            dnnl_eltwise_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                function.algorithm(),
                map(x),
                map(y),
                function.alpha(),
                function.beta(),
                plain)),
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of());
    return y;
  }

  View pointwiseBackward(Pointwise function, View x, View gradient) {
    View dy = dense(gradient);
    View dx = like(dy, dy.dims());
    run(
        dnnl.plan(made ->
            dnnl_eltwise_backward_primitive_desc_create(
                made,
                CPU,
                function.algorithm(),
                map(dx),
                map(dy),
                map(x),
                function.alpha(),
                function.beta(),
                null,
                plain)),
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DIFF_DST, dy, DNNL_ARG_DIFF_SRC, dx),
        Map.of());
    return dx;
  }

  View add(View a, View b) {
    return binary(dnnl_binary_add, dense(a), dense(b));
  }

  /** Either may be 1x1. */
  View multiply(View a, View b) {
    return a.count() < b.count() ? multiply(b, a) : binary(dnnl_binary_mul, dense(a), dense(b));
  }

  private View binary(int algorithm, View a, View b) {
    View y = like(a, a.dims());
    run(
        dnnl.plan(made ->
            dnnl_binary_primitive_desc_create(made, CPU, algorithm, map(a), map(b), map(y), plain)),
        Map.of(DNNL_ARG_SRC_0, a, DNNL_ARG_SRC_1, b, DNNL_ARG_DST, y),
        Map.of());
    return y;
  }

  /** Nearest-neighbour enlargement. */
  View enlarge(View input, long rows, long columns) {
    View x = dense(input);
    View y = like(x, x.dims()[0], rows, columns, x.channels());
    run(
        dnnl.plan(made ->
            dnnl_resampling_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                dnnl_resampling_nearest,
                (float[]) null,
                map(x),
                map(y),
                plain)),
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of());
    return y;
  }

  /** The transpose of {@link #enlarge}: each value is the sum of a tile. */
  View sumTiles(View input, long rows, long columns) {
    View x = dense(input);
    if (x.dims()[1] == rows && x.dims()[2] == columns) {
      return x;
    }
    View y = like(x, x.dims()[0], rows, columns, x.channels());
    long[] tile = {x.dims()[1] / rows, x.dims()[2] / columns};
    long[] none = {0, 0};
    // Only AVX-512 has a fast kernel for the way back through resampling, so this is a scaled mean.
    dnnl_primitive_attr scaled = followedBy(Pointwise.times((double) tile[0] * tile[1]));
    run(
        dnnl.plan(made ->
            dnnl_pooling_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                dnnl_pooling_avg_include_padding,
                map(x),
                map(y),
                tile,
                tile,
                none,
                none,
                none,
                scaled)),
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y),
        Map.of());
    return y;
  }

  /** The products of the matrices in the last two axes. */
  View product(View left, View right) {
    View a = dense(left);
    View b = dense(right);
    View y = like(a, a.dims()[0], a.dims()[1], a.dims()[2], b.dims()[3]);
    runOnMatrices(
        dnnl.plan(made ->
            dnnl_matmul_primitive_desc_create(
                made,
                CPU,
                a.asMatrices(dnnl),
                b.asMatrices(dnnl),
                null,
                y.asMatrices(dnnl),
                plain)),
        Map.of(DNNL_ARG_SRC, a, DNNL_ARG_WEIGHTS, b, DNNL_ARG_DST, y));
    return y;
  }

  /** Writes the activated product of a constant matrix and one whose rows may lie apart. */
  void mixRows(PackedWeights.Constant matrix, View rows, Activation fused, View mixed) {
    dnnl_memory_desc left = matrix.plain(dnnl);
    dnnl_memory_desc right = rows.asMatrices(dnnl);
    dnnl_memory_desc result = mixed.asMatrices(dnnl);
    tape.add(
        dnnl.plan(made ->
            dnnl_matmul_primitive_desc_create(
                made, CPU, left, right, null, result, followedBy(fused))),
        Map.of(
            DNNL_ARG_SRC, weights.operand(matrix, left),
            DNNL_ARG_WEIGHTS, tape.use(rows, right),
            DNNL_ARG_DST, tape.use(mixed, result)));
  }

  /** Along the last axis. */
  View softmax(View x) {
    View y = like(x, x.dims());
    dnnl_memory_desc layout = x.asMatrices(dnnl);
    runOnMatrices(
        dnnl.plan(made ->
            dnnl_softmax_forward_primitive_desc_create(
                made,
                CPU,
                dnnl_forward_inference,
                dnnl_softmax_accurate,
                layout,
                layout,
                3,
                plain)),
        Map.of(DNNL_ARG_SRC, x, DNNL_ARG_DST, y));
    return y;
  }

  View softmaxBackward(View y, View dy) {
    View dx = like(y, y.dims());
    dnnl_memory_desc layout = y.asMatrices(dnnl);
    runOnMatrices(
        dnnl.plan(made ->
            dnnl_softmax_backward_primitive_desc_create(
                made, CPU, dnnl_softmax_accurate, layout, layout, layout, 3, null, plain)),
        Map.of(DNNL_ARG_DST, y, DNNL_ARG_DIFF_DST, dy, DNNL_ARG_DIFF_SRC, dx));
    return dx;
  }

  private void runOnMatrices(dnnl_primitive_desc plan, Map<Integer, View> views) {
    Map<Integer, Tape.Operand> operands = new HashMap<>();
    views.forEach((role, view) -> operands.put(role, tape.use(view, view.asMatrices(dnnl))));
    tape.add(plan, operands);
  }
}
