package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Runs a graph on a window of a picture as if the rest were there. Where a layer would pad the
 * window with zeros, it reads the values that the whole picture had at those places. The outputs
 * are the whole picture's own, to the precision of bfloat16; once the window's pixels change, they
 * lack only what that change does outside the window and sends back in.
 */
public final class WindowedNetwork {
  private final Graph graph;
  private final Network network;

  /** What fills each rim at the picture's edge. */
  private final List<Float> paddings = new ArrayList<>();

  private final Map<Size, List<RimLayout>> layouts = new ConcurrentHashMap<>();

  /** What one window's layers read outside it. */
  public static final class Surroundings {
    private final Size window;
    private final List<short[]> rims;

    private Surroundings(Size window, List<short[]> rims) {
      this.window = window;
      this.rims = rims;
    }
  }

  /** It runs until the back end is closed. */
  public WindowedNetwork(Graph plain, BackEnd backEnd, Precision precision) {
    Graph.Builder builder = new Graph.Builder();
    List<Integer> numbers = new ArrayList<>(List.of(Graph.INPUT));
    for (Graph.Node node : plain.nodes().subList(1, plain.nodes().size())) {
      numbers.add(add(builder, node.op(), node.inputs().stream().map(numbers::get).toList()));
    }
    this.graph = builder.build(plain.outputs().stream().map(numbers::get).toList());
    this.network = backEnd.network(graph, precision);
  }

  /**
   * Runs a whole picture once, and keeps what lies round each of its windows.
   *
   * @param pixels fills the network's input
   * @param windows inside the picture, and on the grid of the network's coarsest cells
   */
  public List<Surroundings> survey(Size picture, Consumer<FloatBuffer> pixels, List<Rect> windows) {
    try (Pass pass = network.infer(picture, 1)) {
      List<ByteBuffer> maps = pass.rims();
      List<RimLayout> whole = layouts(picture);
      for (int i = 0; i < maps.size(); i++) {
        whole.get(i).fill(maps.get(i), paddings.get(i));
      }
      pixels.accept(pass.input());
      pass.forward();
      return windows.stream().map(window -> read(maps, picture, window)).toList();
    }
  }

  /** As {@link Network#differentiate}, for a batch of windows of one size. */
  public Pass differentiate(List<Surroundings> batch) {
    Size window = batch.get(0).window;
    Pass pass = network.differentiate(window, batch.size());
    List<ByteBuffer> maps = pass.rims();
    List<RimLayout> parts = layouts(window);
    for (int i = 0; i < maps.size(); i++) {
      int each = maps.get(i).capacity() / batch.size();
      for (int slot = 0; slot < batch.size(); slot++) {
        parts.get(i).write(batch.get(slot).rims.get(i), maps.get(i).slice(slot * each, each));
      }
    }
    return pass;
  }

  /** How many numbers the surroundings of such a window hold. */
  public long valuesRound(Size window) {
    return layouts(window).stream().mapToLong(RimLayout::values).sum();
  }

  private int add(Graph.Builder builder, Op op, List<Integer> inputs) {
    if (op instanceof Op.Conv conv) {
      return builder.add(
          new Op.Conv(
              conv.weights(),
              conv.bias(),
              conv.window().unpadded(),
              conv.groups(),
              conv.activation()),
          rimmed(builder, inputs.get(0), conv.window(), 0));
    }
    return op instanceof Op.MaxPool pool
        ? builder.add(
            new Op.MaxPool(pool.window().unpadded()),
            rimmed(builder, inputs.get(0), pool.window(), Float.NEGATIVE_INFINITY))
        : builder.add(op, inputs);
  }

  private int rimmed(Graph.Builder builder, int input, Window window, float padding) {
    if (window.equals(window.unpadded())) {
      return input;
    }
    paddings.add(padding);
    return builder.add(new Op.Rim(window.padBefore(), window.padAfter()), input);
  }

  private Surroundings read(List<ByteBuffer> maps, Size picture, Rect window) {
    List<RimLayout> whole = layouts(picture);
    List<RimLayout> parts = layouts(window.size());
    List<short[]> rims = new ArrayList<>();
    for (int i = 0; i < maps.size(); i++) {
      Size all = whole.get(i).size();
      Size part = parts.get(i).size();
      int x =
          window.x() * (all.width() - part.width()) / Math.max(1, picture.width() - window.width());
      int y =
          window.y()
              * (all.height() - part.height())
              / Math.max(1, picture.height() - window.height());
      rims.add(parts.get(i).read(maps.get(i), all, x, y));
    }
    return new Surroundings(window.size(), rims);
  }

  private List<RimLayout> layouts(Size picture) {
    return layouts.computeIfAbsent(
        picture,
        first -> {
          List<Size> sizes = graph.sizes(picture);
          List<RimLayout> found = new ArrayList<>();
          for (int rim : graph.rims()) {
            Graph.Node node = graph.nodes().get(rim);
            found.add(new RimLayout((Op.Rim) node.op(), sizes.get(rim), node.channels()));
          }
          return found;
        });
  }
}
