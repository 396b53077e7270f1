package dev.hoodwink.attack;

import dev.hoodwink.patch.Canvas;

/** The paper's smoothness loss. */
final class TotalVariation {
  /** Without it, the root would have no gradient on a flat patch. */
  private static final double EPSILON = 1e-8;

  private TotalVariation() {}

  /** Eq. 7 as a mean, times the weight. Adds its gradient. */
  static double of(Canvas patch, double weight, float[] gradient) {
    float[] pixels = patch.pixels();
    int row = 3 * patch.size().width();
    double share = weight / ((row - 3) * (patch.size().height() - 1.0));
    double total = 0;
    for (int start = 0; start < pixels.length - row; start += row) {
      for (int i = start; i < start + row - 3; i++) {
        double right = pixels[i + 3] - pixels[i];
        double down = pixels[i + row] - pixels[i];
        double length = Math.sqrt(right * right + down * down + EPSILON);
        double slope = share / length;
        total += share * length;
        gradient[i + 3] += (float) (slope * right);
        gradient[i + row] += (float) (slope * down);
        gradient[i] -= (float) (slope * (right + down));
      }
    }
    return total;
  }
}
