package dev.hoodwink.network;

import dev.hoodwink.network.Kernels.Pointwise;
import dev.hoodwink.network.Layer.Share;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Each operator of a graph, and its derivative, in terms of {@link Kernels}. */
final class Layers {
  private final Kernels kernels;
  private final boolean differentiable;
  private final IdentityHashMap<View, Op.Rim> rims = new IdentityHashMap<>();

  Layers(Kernels kernels, boolean differentiable) {
    this.kernels = kernels;
    this.differentiable = differentiable;
  }

  Layer record(Op op, List<View> inputs) {
    View x = inputs.get(0);
    long rows = x.dims()[1];
    long columns = x.dims()[2];
    return switch (op) {
      case Op.Conv conv ->
          Stem.fits(conv, x)
              ? Stem.record(kernels, conv, kernels.dense(x), this::convolution)
              : convolution(conv, kernels.dense(x));
      case Op.Activate(Activation activation) -> activation(activation, x);
      case Op.Add _ ->
          new Layer(kernels.add(x, inputs.get(1)), (_, dy, region) -> Share.in(region, dy, dy));
      case Op.Multiply _ -> product(kept(x), kept(inputs.get(1)));
      case Op.Concat _ -> concatenation(inputs);
      case Op.Slice(int from, int to) ->
          new Layer(
              x.slice(from, to - from), (_, dy, region) -> List.of(new Share(dy, region, from)));
      case Op.MaxPool(Window window) ->
          Pooling.layer(kernels, window, kernels.dense(x), differentiable);
      case Op.Rim rim -> rimmed(rim, x);
      case Op.GlobalAverage _ -> {
        Pointwise mean = Pointwise.times(1.0 / (rows * columns));
        yield new Layer(
            kernels.pointwise(mean, kernels.sumTiles(x, 1, 1)),
            (back, dy, _) -> Share.whole(back.enlarge(back.pointwise(mean, dy), rows, columns)));
      }
      case Op.Upsample(int factor) ->
          new Layer(
              kernels.enlarge(x, rows * factor, columns * factor),
              (back, dy, _) -> Share.whole(back.sumTiles(dy, rows, columns)));
      case Op.Attention attention -> attention(attention, kept(x));
      case Op.Input _ -> throw new IllegalArgumentException("the picture is no layer");
    };
  }

  private Layer convolution(Op.Conv conv, View x) {
    Op.Rim rim = rims.getOrDefault(x, Op.Rim.NONE);
    if (!differentiable || conv.activation().equals(Activation.NONE)) {
      return Convolution.layer(kernels, conv, conv.activation(), x, rim);
    }
    Layer linear = Convolution.layer(kernels, conv, Activation.NONE, x, rim);
    Layer activated = activation(conv.activation(), linear.output());
    return new Layer(
        activated.output(),
        (back, dy, region) ->
            linear
                .backward()
                .record(
                    back,
                    activated.backward().record(back, dy, region).getFirst().gradient(),
                    region));
  }

  private Layer activation(Activation activation, View input) {
    View x = kept(input);
    Pointwise function = Pointwise.of(activation);
    return new Layer(
        kernels.pointwise(function, x),
        (back, dy, region) ->
            Share.in(
                region,
                back.pointwiseBackward(function, Recut.of(back, x, x.whole(), region), dy)));
  }

  private Layer rimmed(Op.Rim rim, View x) {
    long[] dims = x.dims();
    View y =
        kernels.tape.input(
            x.type(), dims[0], dims[1] + rim.both(), dims[2] + rim.both(), x.channels());
    kernels.tape.keep(y.block());
    kernels.copy(x, y.inside(rim.before(), rim.after()));
    rims.put(y, rim);
    return new Layer(y, (_, dy, region) -> Share.in(region.shifted(-rim.before()), dy));
  }

  private Layer product(View a, View b) {
    return new Layer(
        kernels.multiply(a, b),
        (back, dy, _) ->
            Share.whole(
                back.sumTiles(back.multiply(dy, b), a.dims()[1], a.dims()[2]),
                back.sumTiles(back.multiply(dy, a), b.dims()[1], b.dims()[2])));
  }

  private Layer concatenation(List<View> inputs) {
    long[] dims = inputs.get(0).dims().clone();
    dims[View.CHANNEL] = inputs.stream().mapToLong(View::channels).sum();
    View y = kernels.like(inputs.get(0), dims);
    List<View> parts = parts(y, inputs);
    for (int i = 0; i < parts.size(); i++) {
      kernels.copy(inputs.get(i), parts.get(i));
    }
    return new Layer(
        y, (_, dy, region) -> Share.in(region, parts(dy, inputs).toArray(View[]::new)));
  }

  /** Consecutive slices of the whole, each as wide as one of the views. */
  private static List<View> parts(View whole, List<View> widths) {
    List<View> parts = new ArrayList<>();
    long channel = 0;
    for (View width : widths) {
      parts.add(whole.slice(channel, width.channels()));
      channel += width.channels();
    }
    return parts;
  }

  private Layer attention(Op.Attention attention, View x) {
    int heads = attention.heads();
    int size = attention.keySize();
    View query = byHead(x, heads).slice(0, size);
    View key = byHead(x, heads).slice(size, size);
    View value = byHead(x, heads).slice(2L * size, attention.valueSize());
    Pointwise scale = Pointwise.times(1 / Math.sqrt(size));
    View shares =
        kept(kernels.softmax(kernels.pointwise(scale, kernels.product(query, transposed(key)))));
    View y =
        kernels.like(
            x, x.dims()[0], x.dims()[1], x.dims()[2], (long) heads * attention.valueSize());
    kernels.copy(kernels.product(shares, value), byHead(y, heads));
    return new Layer(
        y,
        (back, gradient, _) -> {
          View dy = byHead(back.dense(gradient), heads);
          View scores =
              back.pointwise(
                  scale, back.softmaxBackward(shares, back.product(dy, transposed(value))));
          View dx = back.like(x, x.dims());
          List<View> parts = parts(byHead(dx, heads), List.of(query, key, value));
          back.copy(back.product(scores, key), parts.get(0));
          back.copy(back.product(transposed(scores), query), parts.get(1));
          back.copy(back.product(transposed(shares), dy), parts.get(2));
          return Share.whole(dx);
        });
  }

  /** A dense map as one matrix of positions by channels for each picture and head. */
  private static View byHead(View map, int heads) {
    long[] dims = map.dims();
    return map.reshaped(dims[0], dims[1] * dims[2], heads, map.channels() / heads)
        .permuted(0, 2, 1, 3);
  }

  private static View transposed(View matrices) {
    return matrices.permuted(0, 1, 3, 2);
  }

  /** Dense, and still there on the way back. */
  private View kept(View view) {
    View dense = kernels.dense(view);
    if (differentiable) {
      kernels.tape.keep(dense.block());
    }
    return dense;
  }
}
