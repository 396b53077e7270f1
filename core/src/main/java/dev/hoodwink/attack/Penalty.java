package dev.hoodwink.attack;

import dev.hoodwink.patch.Canvas;
import dev.hoodwink.patch.Palette;
import java.util.concurrent.atomic.AtomicBoolean;

/** The terms of a step's loss that need no network: the patch's roughness, and its colours. */
final class Penalty {
  private final Canvas patch;
  private final Loss weights;
  private final Palette palette;
  private final float[] gradient;
  private final AtomicBoolean taken = new AtomicBoolean();
  private volatile double value;

  /** It will add to this gradient. */
  Penalty(Canvas patch, Loss weights, Palette palette, float[] gradient) {
    this.patch = patch;
    this.weights = weights;
    this.palette = palette;
    this.gradient = gradient;
  }

  /** The first thread to call does the work, and the others go on at once. */
  void computeOnce() {
    if (!taken.getAndSet(true)) {
      double roughness = TotalVariation.of(patch, weights.smoothness(), gradient);
      double printability = weights.printability();
      value =
          roughness
              + (printability > 0 ? palette.distance(patch.pixels(), printability, gradient) : 0);
    }
  }

  double value() {
    return value;
  }
}
