package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;

/** Where a network runs. */
public enum Device {
  /** A CUDA GPU if this build has the natives and the machine has one, or else the processor. */
  AUTO,
  CPU,
  CUDA;

  /**
   * Whether networks run on a GPU.
   *
   * @throws BadInputException if one is demanded and cannot be used
   */
  public boolean isGpu() {
    if (this == CPU) {
      return false;
    }
    // Looking for the natives first saves loading libtorch, which takes a second.
    String natives = "/org/bytedeco/pytorch/" + org.bytedeco.javacpp.Loader.getPlatform() + "-gpu/";
    boolean built = Device.class.getResource(natives) != null;
    boolean usable = built && TorchNetwork.hasGpu();
    BadInputException.require(
        usable || this == AUTO,
        "cannot run on cuda: %s",
        built ? "no CUDA device was found" : "this build has no CUDA natives; build with -Pcuda");
    return usable;
  }
}
