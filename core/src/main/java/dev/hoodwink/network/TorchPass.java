package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.pytorch.BoolOptional;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * A pass on libtorch. It waits for a GPU once each way. Every tensor that its thread makes between
 * its start and its end belongs to its scope.
 */
final class TorchPass implements Pass {
  private final PointerScope scope = new PointerScope();
  private final Graph graph;
  private final TorchLayers layers;
  private final TorchMemory memory;
  private final boolean differentiable;

  // On the host.
  private final Tensor pictures;
  private final List<Tensor> rims = new ArrayList<>();
  private final List<Tensor> outputs = new ArrayList<>();
  private final List<Tensor> gradients = new ArrayList<>();

  /** Made ahead, since other threads that ask for one have no scope. */
  private final List<FloatBuffer> gradientBuffers;

  private final Set<Integer> outputsWithGradient = new ConcurrentSkipListSet<>();

  /** On the device, one for each node. */
  private final List<Tensor> maps = new ArrayList<>();

  TorchPass(
      Graph graph,
      List<Size> sizes,
      int batch,
      TorchLayers layers,
      TorchMemory memory,
      boolean differentiable) {
    this.graph = graph;
    this.layers = layers;
    this.memory = memory;
    this.differentiable = differentiable;
    torch.set_num_threads(1);
    pictures = memory.onHost(batch, sizes.get(Graph.INPUT), 3, ScalarType.Float);
    for (int rim : graph.rims()) {
      rims.add(memory.onHost(batch, sizes.get(rim), channels(rim), memory.type()));
    }
    for (int output : graph.outputs()) {
      outputs.add(memory.onHost(batch, sizes.get(output), channels(output), ScalarType.Float));
      if (differentiable) {
        gradients.add(
            memory.onHost(batch, sizes.get(output), channels(output), ScalarType.Float).zero_());
      }
    }
    gradientBuffers = gradients.stream().map(TorchMemory::floats).toList();
  }

  @Override
  public List<ByteBuffer> rims() {
    return rims.stream().map(TorchMemory::bytes).toList();
  }

  @Override
  public FloatBuffer input() {
    return TorchMemory.floats(pictures);
  }

  @Override
  public List<FloatBuffer> forward() {
    maps.add(toDevice(pictures).requires_grad_(differentiable));
    Iterator<Tensor> nextRim = rims.iterator();
    for (Graph.Node node : graph.nodes().subList(1, graph.nodes().size())) {
      List<Tensor> inputs = node.inputs().stream().map(maps::get).toList();
      maps.add(
          node.op() instanceof Op.Rim rim
              ? rimmed(rim, inputs.get(0), nextRim.next())
              : layers.compute(node.op(), inputs));
    }
    for (int i = 0; i < outputs.size(); i++) {
      memory.toHost(maps.get(graph.outputs().get(i)), outputs.get(i));
    }
    memory.await();
    return outputs.stream().map(TorchMemory::floats).toList();
  }

  @Override
  public FloatBuffer outputGradient(int output) {
    outputsWithGradient.add(output);
    return gradientBuffers.get(output).duplicate();
  }

  @Override
  public FloatBuffer backward(List<Rect> wanted) {
    if (outputsWithGradient.isEmpty()) {
      return TorchMemory.floats(pictures.zero_());
    }
    TensorVector byPixel =
        torch.grad(
            vector(outputsWithGradient.stream().map(graph.outputs()::get).map(maps::get)),
            vector(Stream.of(maps.get(Graph.INPUT))),
            vector(outputsWithGradient.stream().map(gradients::get).map(this::toDevice)),
            new BoolOptional(),
            false,
            false);
    memory.toHost(byPixel.get(0), pictures);
    memory.await();
    return TorchMemory.floats(pictures);
  }

  @Override
  public void close() {
    scope.close();
  }

  private Tensor rimmed(Op.Rim rim, Tensor inner, Tensor onHost) {
    Tensor whole = toDevice(onHost);
    whole
        .narrow(2, rim.before(), inner.size(2))
        .narrow(3, rim.before(), inner.size(3))
        .copy_(inner);
    if (!differentiable) {
      memory.toHost(whole, onHost);
    }
    return whole;
  }

  private Tensor toDevice(Tensor onHost) {
    return memory.toDevice(onHost.permute(0, 3, 1, 2));
  }

  private int channels(int node) {
    return graph.nodes().get(node).channels();
  }

  private static TensorVector vector(Stream<Tensor> tensors) {
    return new TensorVector(tensors.toArray(Tensor[]::new));
  }
}
