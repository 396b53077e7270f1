package dev.hoodwink.network;

import static dev.hoodwink.support.BadInputException.require;

import java.util.List;

/** How many channels each operator gives, and which inputs it accepts. */
final class Channels {
  private Channels() {}

  static int of(Op op, List<Integer> inputs) {
    int first = inputs.get(0);
    if (op instanceof Op.Concat) {
      long sum = inputs.stream().mapToLong(Integer::longValue).sum();
      require(sum <= 1 << 16, "a layer of %d channels is too wide", sum);
      return (int) sum;
    }
    if (op instanceof Op.Add || op instanceof Op.Multiply) {
      require(inputs.equals(List.of(first, first)), "a layer combines maps of %s channels", inputs);
      return first;
    }
    require(inputs.size() == 1, "a layer has %d inputs where it takes one", inputs.size());
    if (op instanceof Op.Conv conv) {
      return convolved(conv, first);
    }
    if (op instanceof Op.Slice slice) {
      require(
          0 <= slice.from() && slice.from() < slice.to() && slice.to() <= first,
          "a layer takes channels %d to %d of %d",
          slice.from(),
          slice.to(),
          first);
      return slice.to() - slice.from();
    }
    if (op instanceof Op.Attention attention) {
      require(
          attention.heads() > 0
              && attention.keySize() > 0
              && attention.valueSize() > 0
              && attention.heads() * (2L * attention.keySize() + attention.valueSize()) == first,
          "an attention layer does not fit its %d input channels",
          first);
      return attention.heads() * attention.valueSize();
    }
    if (op instanceof Op.Upsample up) {
      require(
          up.factor() >= 1 && up.factor() <= 8, "upsampling by %d is not supported", up.factor());
    }
    return first;
  }

  private static int convolved(Op.Conv conv, int inputs) {
    int outputs = conv.outputChannels();
    int groups = conv.groups();
    int side = conv.window().size();
    require(
        outputs > 0
            && groups > 0
            && inputs % groups == 0
            && outputs % groups == 0
            && conv.weights().length == (long) outputs * (inputs / groups) * side * side,
        "a %dx%d convolution from %d to %d channels in %d groups does not fit its %d weights",
        side,
        side,
        inputs,
        outputs,
        groups,
        conv.weights().length);
    require(
        finite(conv.weights()) && finite(conv.bias()),
        "a convolution's weights are not finite numbers");
    return outputs;
  }

  private static boolean finite(float[] values) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        return false;
      }
    }
    return true;
  }
}
