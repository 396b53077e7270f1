package dev.hoodwink.network;

/** Where a network runs. */
public enum Device {
  /** A CUDA GPU if this build has the natives and the machine has one, or else the processor. */
  AUTO,
  CPU,
  CUDA
}
