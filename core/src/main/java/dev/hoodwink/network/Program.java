package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.dnnl_f32;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A graph compiled for one input shape: a forward tape, and a backward one for each use. */
final class Program {
  /** A tape with the float32 arrays that its user writes before it runs, and reads after. */
  record Routine(Tape tape, Map<Integer, View> inputs, List<View> results) {}

  /** Each wanted size takes a tenth of a second to record, so a side has few steps, all long. */
  private static final int MOST_STEPS = 5;

  private static final int SHORTEST_STEP = 32;

  private final Graph graph;
  private final Dnnl dnnl;
  private final PackedWeights weights;
  private final int type;
  private final List<Layer> layers = new ArrayList<>();
  private final List<View> rims;
  private final Routine forward;
  private final Map<Use, Routine> backward = new ConcurrentHashMap<>();

  /** What a program is compiled for. */
  record Shape(Size picture, int batch, boolean differentiable) {}

  /** The outputs that have a gradient, and the largest rectangle whose gradient is wanted. */
  private record Use(Set<Integer> outputs, Size wanted) {}

  Program(Graph graph, Dnnl dnnl, PackedWeights weights, int type, Shape shape) {
    this.graph = graph;
    this.dnnl = dnnl;
    this.weights = weights;
    this.type = type;
    graph.sizes(shape.picture());
    Kernels kernels = new Kernels(dnnl, weights, Tape.Direction.FORWARD);
    Layers recorder = new Layers(kernels, shape.differentiable());
    View input =
        kernels.tape.input(
            dnnl_f32, shape.batch(), shape.picture().height(), shape.picture().width(), 3);
    layers.add(new Layer(as(kernels, input, type), (_, _, _) -> List.of()));
    for (Graph.Node node : graph.nodes().subList(1, graph.nodes().size())) {
      layers.add(recorder.record(node.op(), node.inputs().stream().map(this::map).toList()));
    }
    rims = graph.rims().stream().map(this::map).toList();
    forward =
        finish(
            kernels, Map.of(Graph.INPUT, input), graph.outputs().stream().map(this::map).toList());
  }

  List<View> rims() {
    return rims;
  }

  Routine forward() {
    return forward;
  }

  /** The way back from these outputs to these pixels; what leads elsewhere is left out. */
  Routine backward(Set<Integer> outputs, List<Rect> wanted) {
    Size picture = map(Graph.INPUT).size();
    Size largest =
        new Size(
            longest(wanted, Rect::width, picture.width()),
            longest(wanted, Rect::height, picture.height()));
    return backward.computeIfAbsent(new Use(outputs, largest), this::recordBackward);
  }

  private static int longest(List<Rect> rects, ToIntFunction<Rect> side, int whole) {
    int step = Math.max(SHORTEST_STEP, Math.ceilDiv(whole, MOST_STEPS));
    return step * Math.ceilDiv(rects.stream().mapToInt(side).reduce(1, Math::max), step);
  }

  private Routine recordBackward(Use use) {
    View picture = map(Graph.INPUT);
    List<Region> cone = Cone.of(graph, picture.size(), use.wanted());
    Kernels kernels = new Kernels(dnnl, weights, Tape.Direction.BACKWARD);
    List<List<Layer.Share>> shares = new ArrayList<>();
    layers.forEach(layer -> shares.add(new ArrayList<>()));
    Map<Integer, View> inputs = new HashMap<>();
    for (int output : new TreeSet<>(use.outputs())) {
      int node = graph.outputs().get(output);
      View gradient = kernels.tape.input(dnnl_f32, map(node).dims());
      inputs.put(output, gradient);
      if (graph.nodes().get(node).op() instanceof Op.Conv conv && Readout.fits(conv)) {
        gradient = Readout.backward(kernels.tape, conv, gradient);
        node = graph.nodes().get(node).inputs().getFirst();
      }
      shares.get(node).addAll(Layer.Share.whole(as(kernels, gradient, type)));
    }
    for (int node = layers.size() - 1; node > Graph.INPUT; node--) {
      if (!shares.get(node).isEmpty()) {
        View gradient = sum(kernels, map(node), cone.get(node), shares.get(node));
        List<Layer.Share> passed =
            layers.get(node).backward().record(kernels, gradient, cone.get(node));
        for (int i = 0; i < passed.size(); i++) {
          shares.get(graph.nodes().get(node).inputs().get(i)).add(passed.get(i));
        }
      }
    }
    return finish(
        kernels, inputs, List.of(sum(kernels, picture, picture.whole(), shares.get(Graph.INPUT))));
  }

  private static View sum(Kernels kernels, View map, Region region, List<Layer.Share> shares) {
    Function<Layer.Share, View> cut =
        share -> Recut.of(kernels, share.gradient(), share.region(), region);
    if (!shares.isEmpty()
        && shares.stream().allMatch(share -> share.gradient().channels() == map.channels())) {
      return shares.stream().map(cut).reduce(kernels::add).orElseThrow();
    }
    View total =
        kernels.tape.zeros(
            map.type(),
            map.dims()[0],
            region.size().height(),
            region.size().width(),
            map.channels());
    for (Layer.Share share : shares) {
      kernels.addTo(
          cut.apply(share), total.slice(share.firstChannel(), share.gradient().channels()));
    }
    return total;
  }

  private static Routine finish(Kernels kernels, Map<Integer, View> inputs, List<View> results) {
    List<View> floats = results.stream().map(result -> as(kernels, result, dnnl_f32)).toList();
    floats.forEach(result -> kernels.tape.keep(result.block()));
    kernels.tape.finish();
    return new Routine(kernels.tape, inputs, floats);
  }

  private static View as(Kernels kernels, View view, int type) {
    return view.type() == type ? kernels.dense(view) : kernels.converted(view, type);
  }

  private View map(int node) {
    return layers.get(node).output();
  }
}
