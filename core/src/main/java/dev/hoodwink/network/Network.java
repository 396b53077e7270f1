package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.Set;

/** Runs a {@link Graph}. It may be used from several threads, each with its own {@link Pass}. */
public interface Network extends AutoCloseable {
  /**
   * The fastest back end for the device: oneDNN's kernels on an x86 processor, or else libtorch.
   * The system property {@code hoodwink.libtorch=true} asks for libtorch everywhere.
   *
   * @throws BadInputException if the device is a GPU and there is none
   */
  static Network of(Graph graph, Device device, Precision precision) {
    boolean gpu = device.isGpu();
    boolean x86 = Set.of("amd64", "x86_64").contains(System.getProperty("os.arch"));
    return gpu || !x86 || Boolean.getBoolean("hoodwink.libtorch")
        ? new TorchNetwork(graph, gpu, precision)
        : new DnnlNetwork(graph, precision);
  }

  /** A pass that only goes forward. */
  Pass infer(Size picture, int batch);

  /** A pass that keeps what {@link Pass#backward} needs. */
  Pass differentiate(Size picture, int batch);

  /** Frees the native memory. No pass may be open. */
  @Override
  void close();
}
