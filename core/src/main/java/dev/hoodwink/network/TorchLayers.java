package dev.hoodwink.network;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptional;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;

/** A graph's operators as libtorch computes them, with their weights on the device. */
final class TorchLayers implements AutoCloseable {
  private final IdentityHashMap<Op, List<Tensor>> parameters = new IdentityHashMap<>();
  private final PointerScope lifetime = new PointerScope();

  TorchLayers(Graph graph, TorchMemory memory) {
    lifetime.extend().close();
    for (Graph.Node node : graph.nodes()) {
      if (node.op() instanceof Op.Conv conv) {
        load(conv, memory);
      }
    }
  }

  @Override
  public void close() {
    lifetime.deallocate();
  }

  private void load(Op.Conv conv, TorchMemory memory) {
    int side = conv.window().size();
    try (PointerScope scope = new PointerScope()) {
      Tensor weights =
          memory.toDevice(tensor(conv.weights())).view(conv.outputChannels(), -1, side, side);
      List<Tensor> loaded =
          List.of(
              weights.contiguous(torch.MemoryFormat.ChannelsLast),
              memory.toDevice(tensor(conv.bias())));
      loaded.forEach(lifetime::attach);
      parameters.put(conv, loaded);
    }
  }

  private static Tensor tensor(float[] values) {
    return torch.from_blob(new FloatPointer(values), values.length);
  }

  Tensor compute(Op op, List<Tensor> inputs) {
    Tensor x = inputs.get(0);
    return switch (op) {
      case Op.Conv conv -> activate(conv.activation(), convolve(conv, x));
      case Op.Activate(Activation activation) -> activate(activation, x);
      case Op.Add _ -> x.add(inputs.get(1));
      case Op.Multiply _ -> x.mul(inputs.get(1));
      case Op.Concat _ -> torch.cat(new TensorVector(inputs.toArray(Tensor[]::new)), 1);
      case Op.Slice(int from, int to) -> x.narrow(1, from, to - from);
      case Op.MaxPool(Window window) ->
          torch.max_pool2d(
              pad(x, window, Double.NEGATIVE_INFINITY),
              pair(window.size()),
              pair(window.stride()),
              pair(0),
              pair(1),
              false);
      case Op.GlobalAverage _ -> torch.adaptive_avg_pool2d(x, pair(1));
      case Op.Upsample(int factor) ->
          torch.upsample_nearest2d(x, x.size(2) * factor, x.size(3) * factor);
      case Op.Attention attention -> attend(attention, x);
      case Op.Input _, Op.Rim _ ->
          throw new IllegalArgumentException(op + " is filled by the pass");
    };
  }

  private Tensor convolve(Op.Conv conv, Tensor x) {
    Window window = conv.window();
    List<Tensor> weights = Objects.requireNonNull(parameters.get(conv));
    boolean even = window.padBefore() == window.padAfter();
    return torch.conv2d(
        even ? x : pad(x, window, 0),
        weights.get(0),
        new TensorOptional(weights.get(1)),
        pair(window.stride()),
        pair(even ? window.padBefore() : 0),
        pair(1),
        conv.groups());
  }

  private static Tensor attend(Op.Attention attention, Tensor x) {
    int key = attention.keySize();
    Tensor heads = x.reshape(x.size(0), attention.heads(), -1, x.size(2) * x.size(3));
    Tensor scores = heads.narrow(2, 0, key).transpose(2, 3).matmul(heads.narrow(2, key, key));
    Tensor shares = scores.div(new Scalar(Math.sqrt(key))).softmax(3);
    return heads
        .narrow(2, 2L * key, attention.valueSize())
        .matmul(shares.transpose(2, 3))
        .reshape(x.size(0), -1, x.size(2), x.size(3));
  }

  private static Tensor activate(Activation activation, Tensor x) {
    return switch (activation.kind()) {
      case IDENTITY -> x;
      case RELU -> x.relu();
      case RELU6 -> torch.relu6(x);
      case LEAKY_RELU -> torch.leaky_relu(x, new Scalar(activation.slope()));
      case SILU -> torch.silu(x);
      case MISH -> torch.mish(x);
      case HARD_SWISH -> torch.hardswish(x);
      case SIGMOID -> x.sigmoid();
      case TANH -> x.tanh();
    };
  }

  private static Tensor pad(Tensor x, Window window, double value) {
    long[] sides = {window.padBefore(), window.padAfter(), window.padBefore(), window.padAfter()};
    return torch.constant_pad_nd(x, sides, new Scalar(value));
  }

  private static long[] pair(long value) {
    return new long[] {value, value};
  }
}
