package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.BoolOptional;
import org.bytedeco.pytorch.Scalar;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptional;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/** The general back end: libtorch, on any processor or a CUDA GPU. */
final class TorchNetwork implements Network {
  private final Graph graph;
  private final ScalarType type;
  private final org.bytedeco.pytorch.Device device;
  private final org.bytedeco.pytorch.Device host;
  private final IdentityHashMap<Op, List<Tensor>> parameters = new IdentityHashMap<>();
  private final PointerScope lifetime = new PointerScope();

  TorchNetwork(Graph graph, boolean gpu, Precision precision) {
    this.graph = graph;
    this.type = gpu && precision == Precision.FAST ? ScalarType.BFloat16 : ScalarType.Float;
    try {
      device = new org.bytedeco.pytorch.Device(gpu ? "cuda" : "cpu");
      host = new org.bytedeco.pytorch.Device("cpu");
      if (gpu) {
        torch.globalContext().setAllowTF32CuDNN(false); // Scores need all of float32's digits.
      }
      graph.nodes().forEach(this::load);
    } finally {
      lifetime.extend().close();
    }
  }

  static boolean hasGpu() {
    return torch.cuda_is_available();
  }

  @Override
  public Pass infer(Size picture, int batch) {
    return new TorchPass(picture, batch, false);
  }

  @Override
  public Pass differentiate(Size picture, int batch) {
    return new TorchPass(picture, batch, true);
  }

  @Override
  public void close() {
    lifetime.deallocate();
  }

  private void load(Graph.Node node) {
    if (node.op() instanceof Op.Conv conv) {
      int side = conv.window().size();
      try (PointerScope scope = new PointerScope()) {
        Tensor weights = upload(conv.weights()).view(conv.outputChannels(), -1, side, side);
        List<Tensor> loaded =
            List.of(weights.contiguous(torch.MemoryFormat.ChannelsLast), upload(conv.bias()));
        loaded.forEach(lifetime::attach);
        parameters.put(conv, loaded);
      }
    }
  }

  private Tensor upload(float[] values) {
    return torch.from_blob(new FloatPointer(values), values.length).clone().to(device, type);
  }

  private Tensor compute(Op op, List<Tensor> inputs) {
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

  private static FloatBuffer floats(Tensor onHost) {
    return onHost.data_ptr_float().capacity(onHost.numel()).asBuffer();
  }

  /** Every tensor made between its start and its end belongs to its scope. */
  private final class TorchPass implements Pass {
    private final PointerScope scope;
    private final Tensor pictures;
    private final boolean differentiable;
    private final List<Tensor> rims = new ArrayList<>();
    private final List<Tensor> outputs = new ArrayList<>();
    private final Map<Integer, Tensor> gradients = new TreeMap<>();

    TorchPass(Size picture, int batch, boolean differentiable) {
      List<Size> sizes = graph.sizes(picture);
      this.scope = new PointerScope();
      this.differentiable = differentiable;
      torch.set_num_threads(1);
      pictures = torch.empty(batch, picture.height(), picture.width(), 3);
      for (int rim : graph.rims()) {
        Size size = sizes.get(rim);
        rims.add(
            torch.empty(batch, size.height(), size.width(), graph.nodes().get(rim).channels()));
      }
    }

    @Override
    public List<ByteBuffer> rims() {
      return rims.stream()
          .map(rim -> rim.data_ptr_float().capacity(rim.numel()).asByteBuffer())
          .toList();
    }

    @Override
    public FloatBuffer input() {
      return floats(pictures);
    }

    @Override
    public List<FloatBuffer> forward() {
      pictures.set_requires_grad(differentiable);
      List<Tensor> maps = new ArrayList<>();
      maps.add(pictures.to(device, type).permute(0, 3, 1, 2));
      Iterator<Tensor> nextRim = rims.iterator();
      for (Graph.Node node : graph.nodes().subList(1, graph.nodes().size())) {
        List<Tensor> inputs = node.inputs().stream().map(maps::get).toList();
        maps.add(
            node.op() instanceof Op.Rim rim
                ? rimmed(rim, inputs.get(0), nextRim.next())
                : compute(node.op(), inputs));
      }
      for (int output : graph.outputs()) {
        outputs.add(maps.get(output).permute(0, 2, 3, 1).contiguous().to(host, ScalarType.Float));
      }
      return outputs.stream().map(TorchNetwork::floats).toList();
    }

    private Tensor rimmed(Op.Rim rim, Tensor x, Tensor onHost) {
      Tensor y = onHost.to(device, type).permute(0, 3, 1, 2).clone();
      y.narrow(2, rim.before(), x.size(2)).narrow(3, rim.before(), x.size(3)).copy_(x);
      if (!differentiable) {
        onHost.copy_(y.permute(0, 2, 3, 1)); // Nobody reads it in training, where a GPU would wait.
      }
      return y;
    }

    @Override
    public FloatBuffer outputGradient(int output) {
      return floats(gradients.computeIfAbsent(output, at -> torch.zeros_like(outputs.get(at))));
    }

    @Override
    public FloatBuffer backward() {
      if (gradients.isEmpty()) {
        return floats(torch.zeros_like(pictures));
      }
      TensorVector result =
          torch.grad(
              new TensorVector(
                  gradients.keySet().stream().map(outputs::get).toArray(Tensor[]::new)),
              new TensorVector(new Tensor[] {pictures}),
              new TensorVector(gradients.values().toArray(Tensor[]::new)),
              new BoolOptional(),
              false,
              false);
      return floats(result.get(0).contiguous());
    }

    @Override
    public void close() {
      scope.close();
    }
  }
}
