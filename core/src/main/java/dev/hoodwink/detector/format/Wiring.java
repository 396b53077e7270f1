package dev.hoodwink.detector.format;

import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Window;
import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Builds a graph in the terms that model files use, within the {@link Limits}. */
public final class Wiring {
  /** Where a channel of a space-to-depth layer comes from in each 2x2 block. */
  public record Tap(int channel, int row, int column) {}

  private final Graph.Builder builder = new Graph.Builder();
  private long weights;

  public int add(Op op, int input) {
    return add(op, List.of(input));
  }

  public int add(Op op, List<Integer> inputs) {
    if (op instanceof Op.Conv conv) {
      weights += conv.weights().length;
      BadInputException.require(
          weights <= Limits.WEIGHTS, "it has more than %,d weights", Limits.WEIGHTS);
    }
    int node = builder.add(op, inputs);
    BadInputException.require(node <= Limits.LAYERS, "it has more than %,d layers", Limits.LAYERS);
    return node;
  }

  public int channels(int node) {
    return builder.channels(node);
  }

  public Op op(int node) {
    return builder.op(node);
  }

  public int activate(Activation activation, int input) {
    return activation.equals(Activation.NONE) ? input : add(new Op.Activate(activation), input);
  }

  public int sum(int one, int other) {
    return add(new Op.Add(), List.of(one, other));
  }

  public int concat(List<Integer> inputs) {
    return inputs.size() == 1 ? inputs.get(0) : add(new Op.Concat(), inputs);
  }

  /** One of several equal slices of a map's channels. */
  public int part(int input, int index, int parts) {
    int channels = channels(input);
    BadInputException.require(
        index >= 0 && index < parts && channels % parts == 0,
        "%d channels have no part %d of %d",
        channels,
        index,
        parts);
    int each = channels / parts;
    return slice(input, index * each, (index + 1) * each);
  }

  public int slice(int input, int from, int to) {
    return from == 0 && to == channels(input) ? input : add(new Op.Slice(from, to), input);
  }

  /** The values of an attention layer's input, head after head. */
  public int values(Op.Attention attention, int input) {
    int each = channels(input) / attention.heads();
    return concat(
        IntStream.rangeClosed(1, attention.heads())
            .mapToObj(
                head -> add(new Op.Slice(head * each - attention.valueSize(), head * each), input))
            .toList());
  }

  /** A convolution that changes nothing, to fold a free-standing normalisation into. */
  public static Op.Conv identity(int channels) {
    float[] ones = new float[channels];
    Arrays.fill(ones, 1);
    return new Op.Conv(
        ones, new float[channels], Window.padded(1, 1, 0), channels, Activation.NONE);
  }

  /** The one convolution that equals a space-to-depth layer (Focus) followed by this one. */
  public static Op.Conv focused(Op.Conv conv, List<Tap> taps, int channels) {
    Window window = conv.window();
    int side = window.size();
    BadInputException.require(
        conv.groups() == 1
            && conv.weights().length == (long) conv.outputChannels() * taps.size() * side * side
            && taps.size() == 4 * channels,
        "a Focus layer does not fit its convolution");
    float[] wide = new float[conv.weights().length];
    int from = 0;
    for (int output = 0; output < conv.outputChannels(); output++) {
      for (Tap tap : taps) {
        int plane = (output * channels + tap.channel()) * 4 * side * side;
        for (int cell = 0; cell < side * side; cell++) {
          int row = 2 * (cell / side) + tap.row();
          wide[plane + row * 2 * side + 2 * (cell % side) + tap.column()] += conv.weights()[from++];
        }
      }
    }
    return new Op.Conv(
        wide,
        conv.bias(),
        new Window(2 * side, 2 * window.stride(), 2 * window.padBefore(), 2 * window.padAfter()),
        1,
        conv.activation());
  }

  public Graph build(List<Integer> outputs) {
    return builder.build(outputs);
  }
}
