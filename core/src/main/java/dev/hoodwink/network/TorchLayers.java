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
    if (op instanceof Op.Conv conv) {
      Window window = conv.window();
      List<Tensor> weights = Objects.requireNonNull(parameters.get(conv));
      boolean even = window.padBefore() == window.padAfter();
      return activate(
          conv.activation(),
          torch.conv2d(
              even ? x : pad(x, window, 0),
              weights.get(0),
              new TensorOptional(weights.get(1)),
              pair(window.stride()),
              pair(even ? window.padBefore() : 0),
              pair(1),
              conv.groups()));
    } else if (op instanceof Op.Activate activate) {
      return activate(activate.activation(), x);
    } else if (op instanceof Op.Add) {
      return x.add(inputs.get(1));
    } else if (op instanceof Op.Multiply) {
      return x.mul(inputs.get(1));
    } else if (op instanceof Op.Concat) {
      return torch.cat(new TensorVector(inputs.toArray(Tensor[]::new)), 1);
    } else if (op instanceof Op.Slice slice) {
      return x.narrow(1, slice.from(), slice.to() - slice.from());
    } else if (op instanceof Op.MaxPool pool) {
      Window window = pool.window();
      Tensor padded = pad(x, window, Double.NEGATIVE_INFINITY);
      return torch.max_pool2d(
          padded, pair(window.size()), pair(window.stride()), pair(0), pair(1), false);
    } else if (op instanceof Op.GlobalAverage) {
      return torch.adaptive_avg_pool2d(x, pair(1));
    } else if (op instanceof Op.Upsample up) {
      return torch.upsample_nearest2d(x, x.size(2) * up.factor(), x.size(3) * up.factor());
    }
    return attend((Op.Attention) op, x);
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
