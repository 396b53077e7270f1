package dev.hoodwink.detector;

/** Between probabilities and their log-odds. */
public final class Logits {
  private Logits() {}

  public static double sigmoid(double logit) {
    return 1 / (1 + Math.exp(-logit));
  }

  public static double of(double probability) {
    return Math.log(probability / (1 - probability));
  }

  /** The binary cross-entropy of a logit against 0; its derivative is the sigmoid. */
  public static double softplus(double logit) {
    return Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit)));
  }
}
