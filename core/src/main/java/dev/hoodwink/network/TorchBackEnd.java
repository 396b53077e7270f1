package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.NativeSizes;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/** The general back end: libtorch, on any processor or a CUDA GPU. */
final class TorchBackEnd implements BackEnd {
  static {
    NativeSizes.makeThreadSafe();
  }

  private final boolean gpu;
  private final Queue<TorchLayers> loaded = new ConcurrentLinkedQueue<>();

  TorchBackEnd(boolean gpu) {
    this.gpu = gpu;
    if (gpu) {
      torch.globalContext().setAllowTF32CuDNN(false); // Scores need all of float32's digits.
      torch.globalContext().setDeterministicCuDNN(true); // A seed gives one patch.
    }
  }

  @Override
  public Network network(Graph graph, Precision precision) {
    TorchMemory memory =
        new TorchMemory(gpu, usesBfloat16(precision) ? ScalarType.BFloat16 : ScalarType.Float);
    TorchLayers layers = new TorchLayers(graph, memory);
    loaded.add(layers);
    return new TorchNetwork(graph, layers, memory);
  }

  @Override
  public boolean usesBfloat16(Precision precision) {
    return gpu && precision == Precision.FAST;
  }

  @Override
  public void close() {
    loaded.forEach(TorchLayers::close);
  }

  private record TorchNetwork(Graph graph, TorchLayers layers, TorchMemory memory)
      implements Network {
    @Override
    public Pass infer(Size picture, int batch) {
      return new TorchPass(graph, graph.sizes(picture), batch, layers, memory, false);
    }

    @Override
    public Pass differentiate(Size picture, int batch) {
      return new TorchPass(graph, graph.sizes(picture), batch, layers, memory, true);
    }
  }
}
