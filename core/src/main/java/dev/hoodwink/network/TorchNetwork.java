package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/** The general back end: libtorch, on any processor or a CUDA GPU. */
final class TorchNetwork implements Network {
  private final Graph graph;
  private final TorchMemory memory;
  private final TorchLayers layers;

  TorchNetwork(Graph graph, boolean gpu, Precision precision) {
    this.graph = graph;
    this.memory =
        new TorchMemory(
            gpu, gpu && precision == Precision.FAST ? ScalarType.BFloat16 : ScalarType.Float);
    if (gpu) {
      torch.globalContext().setAllowTF32CuDNN(false); // Scores need all of float32's digits.
      torch.globalContext().setDeterministicCuDNN(true); // A seed gives one patch.
    }
    this.layers = new TorchLayers(graph, memory);
  }

  @Override
  public Pass infer(Size picture, int batch) {
    return new TorchPass(graph, graph.sizes(picture), batch, layers, memory, false);
  }

  @Override
  public Pass differentiate(Size picture, int batch) {
    return new TorchPass(graph, graph.sizes(picture), batch, layers, memory, true);
  }

  @Override
  public void close() {
    layers.close();
  }
}
