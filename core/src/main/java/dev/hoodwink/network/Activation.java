package dev.hoodwink.network;

/**
 * A function applied to each value.
 *
 * @param slope the factor on negative values, for {@link Kind#LEAKY_RELU} alone
 */
public record Activation(Kind kind, float slope) {
  public static final Activation NONE = of(Kind.IDENTITY);

  /** The functions that both back ends have. */
  public enum Kind {
    IDENTITY,
    RELU,
    RELU6,
    LEAKY_RELU,
    SILU,
    MISH,
    HARD_SWISH,
    SIGMOID,
    TANH
  }

  public static Activation of(Kind kind) {
    return new Activation(kind, 0);
  }

  public static Activation leaky(float slope) {
    return new Activation(Kind.LEAKY_RELU, slope);
  }
}
