package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;
import java.util.Set;

/** Makes {@link Network}s and owns their native memory, which they share where they can. */
public interface BackEnd extends AutoCloseable {
  /**
   * The fastest for the device: oneDNN's kernels on an x86 processor, or else libtorch. The system
   * property {@code hoodwink.libtorch=true} asks for libtorch everywhere. It loads no native code
   * for the processor until the first network.
   *
   * @throws BadInputException if the device is a GPU and there is none
   */
  static BackEnd of(Device device) {
    boolean gpu = device.isGpu();
    boolean x86 = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
    return gpu || !x86 || Boolean.getBoolean("hoodwink.libtorch")
        ? new TorchBackEnd(gpu)
        : new DnnlBackEnd();
  }

  Network network(Graph graph, Precision precision);

  /** Whether its networks of this precision compute in bfloat16. */
  boolean usesBfloat16(Precision precision);

  /** Frees the memory of all its networks. No pass may be open. */
  @Override
  void close();
}
