package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Canvas;

/**
 * The settings of the optimiser, which is Adam from mid-grey.
 *
 * @param side of the square patch, in pixels
 * @param steps unless the caller sets a number or a time
 * @param batch pictures in each step, for each model
 * @param rate at the first step
 * @param finalRate at the last, reached along a cosine
 * @param momentum Adam's first decay
 * @param clip the greatest length of one bare picture's gradient, or 0 for no limit
 */
public record Descent(
    int side,
    int steps,
    int batch,
    double rate,
    double finalRate,
    double momentum,
    boolean amsgrad,
    double clip) {
  public Descent {
    require(side >= 2 && side <= 1024, "side must be from 2 to 1024");
    require(steps >= 1, "steps must be at least 1");
    require(batch >= 1 && batch <= 512, "batch must be from 1 to 512");
    require(
        rate > 0 && rate <= 1 && finalRate >= 0 && finalRate <= 1, "rates must be between 0 and 1");
    require(momentum >= 0 && momentum < 1, "momentum must be from 0 to below 1");
    require(clip >= 0 && Double.isFinite(clip), "clip must be 0 or more");
  }

  /** The patch with these pixels, which are not copied. */
  Canvas canvas(float[] pixels) {
    return new Canvas(new Size(side, side), pixels);
  }

  /** The rate when this share of the work is done. */
  double rateAt(double done) {
    return finalRate + (rate - finalRate) * (1 + Math.cos(Math.PI * done)) / 2;
  }
}
