package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A frozen network, whatever file it came from. It runs at any input size. */
public final class Graph {
  /** The number of the node that stands for the picture. */
  public static final int INPUT = 0;

  /** An operator and the numbers of the earlier nodes that it reads. */
  public record Node(Op op, List<Integer> inputs, int channels) {}

  private final List<Node> nodes;
  private final List<Integer> outputs;

  private Graph(List<Node> nodes, List<Integer> outputs) {
    this.nodes = List.copyOf(nodes);
    this.outputs = List.copyOf(outputs);
  }

  /** Every node, each after those that it reads. */
  public List<Node> nodes() {
    return nodes;
  }

  /** The numbers of the nodes whose maps are the network's result. */
  public List<Integer> outputs() {
    return outputs;
  }

  /** The numbers of the {@link Op.Rim} nodes, in order. */
  List<Integer> rims() {
    return IntStream.range(0, nodes.size())
        .filter(node -> nodes.get(node).op() instanceof Op.Rim)
        .boxed()
        .toList();
  }

  /**
   * Every node's map size for a picture of this size.
   *
   * @throws BadInputException if maps that must agree in size do not, or one is empty or huge
   */
  public List<Size> sizes(Size picture) {
    List<Size> sizes = new ArrayList<>();
    for (Node node : nodes) {
      Size size =
          node.inputs().isEmpty()
              ? picture
              : size(
                  node.op(), node.inputs().stream().map(sizes::get).distinct().toList(), picture);
      BadInputException.require(
          size.width() > 0
              && size.height() > 0
              && (double) size.width() * size.height() * node.channels() < 1 << 28,
          "the network cannot take a %s input: a layer would be %s with %d channels",
          picture,
          size,
          node.channels());
      sizes.add(size);
    }
    return sizes;
  }

  private static Size size(Op op, List<Size> distinct, Size picture) {
    Size one = new Size(1, 1);
    List<Size> sizes =
        op instanceof Op.Multiply && distinct.size() > 1
            ? distinct.stream().filter(size -> !size.equals(one)).toList()
            : distinct;
    BadInputException.require(
        sizes.size() == 1,
        "the network cannot take a %s input: it joins maps of sizes %s",
        picture,
        sizes);
    Size size = sizes.get(0);
    return switch (op) {
      case Op.Conv conv -> slide(conv.window(), size);
      case Op.MaxPool(Window window) -> slide(window, size);
      case Op.Rim rim -> new Size(size.width() + rim.both(), size.height() + rim.both());
      case Op.Upsample(int factor) -> new Size(size.width() * factor, size.height() * factor);
      case Op.GlobalAverage _ -> one;
      default -> size;
    };
  }

  private static Size slide(Window window, Size size) {
    return new Size(window.positions(size.width()), window.positions(size.height()));
  }

  /** Collects nodes, and refuses any that does not fit its inputs before native code can see it. */
  public static final class Builder {
    private final List<Node> nodes =
        new ArrayList<>(List.of(new Node(new Op.Input(), List.of(), 3)));

    public int add(Op op, int input) {
      return add(op, List.of(input));
    }

    /**
     * Adds a node and returns its number.
     *
     * @throws BadInputException if the operator does not fit its inputs
     */
    public int add(Op op, List<Integer> inputs) {
      BadInputException.require(
          !inputs.isEmpty()
              && inputs.stream().allMatch(input -> input >= 0 && input < nodes.size()),
          "a layer reads one that does not come before it");
      nodes.add(
          new Node(
              op,
              List.copyOf(inputs),
              Channels.of(op, inputs.stream().map(this::channels).toList())));
      return nodes.size() - 1;
    }

    public int channels(int node) {
      return nodes.get(node).channels();
    }

    public Op op(int node) {
      return nodes.get(node).op();
    }

    /** Finishes the graph: drops unused nodes, and merges activations into their convolutions. */
    public Graph build(List<Integer> outputs) {
      int[] readers = new int[nodes.size()];
      readers[INPUT]++;
      outputs.forEach(output -> readers[output]++);
      for (int i = nodes.size() - 1; i > 0; i--) {
        if (readers[i] > 0) {
          nodes.get(i).inputs().forEach(input -> readers[input]++);
        }
      }
      List<Node> kept = new ArrayList<>();
      int[] renumbered = new int[nodes.size()];
      for (int i = 0; i < nodes.size(); i++) {
        if (readers[i] == 0) {
          continue;
        }
        Node node = nodes.get(i);
        List<Integer> inputs = node.inputs().stream().map(input -> renumbered[input]).toList();
        if (node.op() instanceof Op.Activate activate
            && readers[node.inputs().get(0)] == 1
            && op(node.inputs().get(0)) instanceof Op.Conv conv
            && conv.activation().equals(Activation.NONE)) {
          renumbered[i] = inputs.get(0);
          kept.set(
              renumbered[i],
              new Node(
                  conv.then(activate.activation()),
                  kept.get(renumbered[i]).inputs(),
                  node.channels()));
        } else {
          renumbered[i] = kept.size();
          kept.add(new Node(node.op(), inputs, node.channels()));
        }
      }
      return new Graph(kept, outputs.stream().map(output -> renumbered[output]).toList());
    }
  }
}
