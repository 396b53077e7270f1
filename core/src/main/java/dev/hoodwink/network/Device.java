package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;
import java.util.Optional;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.pytorch.global.torch;

/** Where a network runs. */
public enum Device {
  /** A CUDA GPU if this build has the natives and the machine has one, or else the processor. */
  AUTO,
  CPU,
  CUDA;

  /** Looked into once, and only when asked: loading libtorch takes a second. */
  private static final class Cuda {
    static final Optional<String> OBSTACLE = obstacle();

    private static Optional<String> obstacle() {
      if (Device.class.getResource("/org/bytedeco/pytorch/" + Loader.getPlatform() + "-gpu/")
          == null) {
        return Optional.of("this build has no CUDA natives; build with -Pcuda");
      }
      try {
        if (torch.cuda_is_available()) {
          return Optional.empty();
        }
        return Optional.of(
            "no GPU was found, or not all of CUDA 13, cuDNN 9 and NCCL 2 are on the library path");
      } catch (UnsatisfiedLinkError missing) {
        return Optional.of("CUDA 13 is not on the library path");
      }
    }
  }

  /**
   * Whether networks run on a GPU.
   *
   * @throws BadInputException if one is demanded and cannot be used
   */
  public boolean isGpu() {
    if (this == CUDA && Cuda.OBSTACLE.isPresent()) {
      throw new BadInputException("cannot run on cuda: " + Cuda.OBSTACLE.get());
    }
    return this != CPU && Cuda.OBSTACLE.isEmpty();
  }
}
