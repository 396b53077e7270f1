package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;

/** Where a network runs. */
public enum Device {
  /** A CUDA GPU if this build has the natives and the machine has one, or else the processor. */
  AUTO,
  CPU,
  CUDA;

  /** Looking for them first saves loading libtorch, which takes a second. */
  private static final boolean HAS_CUDA_NATIVES =
      Device.class.getResource(
              "/org/bytedeco/pytorch/" + org.bytedeco.javacpp.Loader.getPlatform() + "-gpu/")
          != null;

  /**
   * Whether networks run on a GPU.
   *
   * @throws BadInputException if one is demanded and cannot be used
   */
  public boolean isGpu() {
    if (this == CPU) {
      return false;
    }
    boolean usable = HAS_CUDA_NATIVES && TorchNetwork.hasGpu();
    BadInputException.require(
        usable || this == AUTO,
        "cannot run on cuda: %s",
        HAS_CUDA_NATIVES
            ? "no CUDA device was found"
            : "this build has no CUDA natives; build with -Pcuda");
    return usable;
  }
}
