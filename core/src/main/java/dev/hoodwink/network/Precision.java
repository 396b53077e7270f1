package dev.hoodwink.network;

/** The number format of weights and activations. */
public enum Precision {
  /** Float32, for everything that is scored. */
  EXACT,
  /** Bfloat16 where the hardware computes in it, or else float32. */
  FAST
}
