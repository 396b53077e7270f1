package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.bytedeco.pytorch.BoolOptional;
import org.bytedeco.pytorch.MemoryFormatOptional;
import org.bytedeco.pytorch.Tensor;
import org.bytedeco.pytorch.TensorOptions;
import org.bytedeco.pytorch.global.torch;
import org.bytedeco.pytorch.global.torch.ScalarType;

/**
 * Moves tensors between Java and the device. For a GPU the host's side is pinned, so a copy joins
 * the queue of kernels and nothing waits until {@link #await}.
 *
 * @param type the network's number format
 */
record TorchMemory(boolean gpu, ScalarType type) {
  /** Maps on the host by picture, row, column and channel, with nothing in them yet. */
  Tensor onHost(int batch, Size size, int channels, ScalarType format) {
    return torch.empty(
        new long[] {batch, size.height(), size.width(), channels},
        new TensorOptions(format).pinned_memory(new BoolOptional(gpu)),
        new MemoryFormatOptional());
  }

  /** A copy in the network's format. It is converted after the move, where that is quicker. */
  Tensor toDevice(Tensor onHost) {
    org.bytedeco.pytorch.Device device = new org.bytedeco.pytorch.Device(gpu ? "cuda" : "cpu");
    return onHost.to(device, onHost.scalar_type(), true, true, new MemoryFormatOptional()).to(type);
  }

  /** Copies maps as libtorch indexes them to maps {@link #onHost}. */
  void toHost(Tensor maps, Tensor onHost) {
    onHost.copy_(maps.detach().permute(0, 2, 3, 1).to(onHost.scalar_type()), true);
  }

  /** Returns once all copies to the host have arrived. */
  void await() {
    if (gpu) {
      torch.cuda_synchronize();
    }
  }

  static ByteBuffer bytes(Tensor onHost) {
    return onHost.data_ptr().capacity(onHost.nbytes()).asByteBuffer();
  }

  static FloatBuffer floats(Tensor onHost) {
    return bytes(onHost).asFloatBuffer();
  }
}
