package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;
import static java.util.Objects.requireNonNull;

import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds the node of the graph that a tensor equals. Each channel is probed for the cell that it
 * reads and for what it does to it.
 */
final class FeatureMaps {
  /** A channel of a node's map, activated, and taken at this offset in each block of cells. */
  private record Channel(int node, int index, Activation activation, int row, int column) {}

  /** Either side of every bend in the activations, and far out. */
  private static final double[] POINTS = {-300, -2.5, -0.6, 0.7, 2.5, 300};

  private static final int MOST_HEADS = 32;

  private final Wiring wiring;
  private final Probe probe;
  private final Map<Integer, Size> sizes = new HashMap<>();
  private final Map<Tensor, Integer> nodes = new HashMap<>();
  private final Map<List<Object>, Integer> activated = new HashMap<>();

  FeatureMaps(Wiring wiring, Probe probe) {
    this.wiring = wiring;
    this.probe = probe;
  }

  /** The tensor that stands for a node's map. */
  Tensor of(int node, long batch, long height, long width) {
    require(
        batch > 0
            && Math.min(height, width) > 0
            && Math.max(height, width) <= 2 * Limits.INPUT_SIDE,
        "a layer in it would be %dx%d",
        width,
        height);
    Tensor tensor = Tensor.map(node, new long[] {batch, wiring.channels(node), height, width});
    sizes.put(node, new Size((int) width, (int) height));
    nodes.put(tensor, node);
    return tensor;
  }

  Size size(int node) {
    return requireNonNull(sizes.get(node));
  }

  /** The node that equals the tensor, which is added to the graph if need be. */
  Optional<Integer> node(Tensor x) {
    if (!nodes.containsKey(x)) {
      channels(x, 1).map(this::gather).or(() -> attention(x)).ifPresent(node -> nodes.put(x, node));
    }
    return Optional.ofNullable(nodes.get(x));
  }

  /** Adds a convolution of a tensor that stacks each 2x2 block of the picture as channels. */
  Optional<Integer> focus(Tensor x, Op.Conv conv) {
    return channels(x, 2)
        .filter(all ->
            all.size() == 12
                && all.stream()
                    .allMatch(one ->
                        one.node() == Graph.INPUT && one.activation().equals(Activation.NONE)))
        .map(all ->
            all.stream().map(one -> new Wiring.Tap(one.index(), one.row(), one.column())).toList())
        .map(taps -> wiring.add(Wiring.focused(conv, taps, 3), Graph.INPUT));
  }

  private Optional<List<Channel>> channels(Tensor x, int block) {
    if (x.rank() != 4 || x.count == 0 || x.sources.isEmpty()) {
      return Optional.empty();
    }
    List<Channel> channels = new ArrayList<>();
    for (int index = 0; index < x.shape[1]; index++) {
      Optional<Channel> channel = channel(x, index, block);
      if (channel.isEmpty()) {
        return Optional.empty();
      }
      channels.add(channel.get());
    }
    return Optional.of(channels);
  }

  private Optional<Channel> channel(Tensor x, int index, int block) {
    long plane = x.stride(1);
    Probe reader = probe.noisy();
    x.at(index * plane, reader);
    if (reader.cells().isEmpty()) {
      return Optional.empty();
    }
    Probe.Cell first = reader.cells().get(0);
    Size size = size(first.node());
    if (size.height() != block * x.shape[2]
        || size.width() != block * x.shape[3]
        || Math.max(first.row(), first.column()) >= block) {
      return Optional.empty();
    }
    double[] results = new double[POINTS.length];
    for (int i = 0; i < POINTS.length; i++) {
      long place = i < 2 ? i * (plane - 1) : (7919L * index + 104_729L * i) % plane;
      reader = probe.constant(POINTS[i]);
      results[i] = x.at(index * plane + place, reader);
      Probe.Cell expected =
          new Probe.Cell(
              first.node(),
              first.channel(),
              (int) (place / x.shape[3]) * block + first.row(),
              (int) (place % x.shape[3]) * block + first.column());
      for (Probe.Cell cell : reader.cells()) {
        if (!cell.isAt(expected)) {
          return Optional.empty();
        }
      }
    }
    return activation(results)
        .map(found ->
            new Channel(first.node(), first.channel(), found, first.row(), first.column()));
  }

  private static Optional<Activation> activation(double[] results) {
    for (Activation.Kind kind : Activation.Kind.values()) {
      Activation activation =
          kind == Activation.Kind.LEAKY_RELU
              ? Activation.leaky((float) (results[0] / POINTS[0]))
              : Activation.of(kind);
      int i = 0;
      while (i < POINTS.length
          && Probe.agree(results[i], Arithmetic.activate(activation, POINTS[i]))) {
        i++;
      }
      if (i == POINTS.length) {
        return Optional.of(activation);
      }
    }
    return Optional.empty();
  }

  /** Joins the runs of channels that follow one another in one map. */
  private int gather(List<Channel> channels) {
    List<Integer> runs = new ArrayList<>();
    for (int start = 0, end = 1; start < channels.size(); end++) {
      Channel first = channels.get(start);
      if (end == channels.size()
          || channels.get(end).node() != first.node()
          || channels.get(end).index() != first.index() + end - start
          || !channels.get(end).activation().equals(first.activation())) {
        int map =
            activated.computeIfAbsent(
                List.of(first.node(), first.activation()),
                key -> wiring.activate(first.activation(), first.node()));
        runs.add(wiring.slice(map, first.index(), first.index() + end - start));
        start = end;
      }
    }
    return wiring.concat(runs);
  }

  /** Tries each number of heads for which the tensor could be attention over its one source. */
  private Optional<Integer> attention(Tensor x) {
    if (x.rank() != 4 || x.count == 0 || x.sources.size() != 1) {
      return Optional.empty();
    }
    int source = x.sources.iterator().next();
    long keys = wiring.channels(source) - x.shape[1];
    if (keys <= 0 || size(source).height() != x.shape[2] || size(source).width() != x.shape[3]) {
      return Optional.empty();
    }
    long[] places = {x.stride(0) / 3 + 1, x.stride(0) - 1};
    double[] results =
        Arrays.stream(places).mapToDouble(place -> x.at(place, probe.noisy())).toArray();
    return IntStream.rangeClosed(1, MOST_HEADS)
        .filter(heads -> keys % (2L * heads) == 0 && x.shape[1] % heads == 0)
        .mapToObj(
            heads -> new Op.Attention(heads, (int) (keys / 2 / heads), (int) (x.shape[1] / heads)))
        .filter(op ->
            IntStream.range(0, places.length)
                .allMatch(i -> Probe.agree(results[i], attend(op, source, places[i]))))
        .findFirst()
        .map(op -> wiring.add(op, source));
  }

  /** One element of what attention gives on the source's noise. */
  private double attend(Op.Attention op, int source, long index) {
    Size size = size(source);
    int channel = (int) (index / size.area());
    int query = channel / op.valueSize() * (2 * op.keySize() + op.valueSize());
    probe.spend((long) size.area() * op.keySize());
    double total = 0;
    double sum = 0;
    for (int other = 0; other < size.area(); other++) {
      double score = 0;
      for (int k = 0; k < op.keySize(); k++) {
        score +=
            noise(source, query + k, (int) (index % size.area()))
                * noise(source, query + op.keySize() + k, other);
      }
      double share = Math.exp(score / Math.sqrt(op.keySize()));
      total += share;
      sum += share * noise(source, query + 2 * op.keySize() + channel % op.valueSize(), other);
    }
    return sum / total;
  }

  /** The noise at a row-major place in a channel of a node's map. */
  double noise(int node, int channel, int place) {
    int width = size(node).width();
    return new Probe.Cell(node, channel, place / width, place % width).noise();
  }
}
