package dev.hoodwink.attack;

import dev.hoodwink.detector.Fit;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * What one training picture is cut from.
 *
 * @param input a whole frame as the network sees it, shared with its other examples
 * @param cars with their boxes in the input's pixels
 * @param window the size to cut
 */
record Example(Image input, Fit fit, List<Carrier> cars, Size window) {
  /** An eighth of the window either way, so that the car meets every phase of the cells. */
  private static final double JITTER = 0.125;

  /** A window round the first car. It stays inside the input, so real edges stay edges. */
  Rect cut(RandomGenerator random) {
    Box car = cars.get(0).car();
    return new Rect(
        start(car.centreX(), window.width(), input.width(), random),
        start(car.centreY(), window.height(), input.height(), random),
        window.width(),
        window.height());
  }

  private static int start(double centre, int length, int limit, RandomGenerator random) {
    double jittered = centre + length * (random.nextDouble(-JITTER, JITTER) - 0.5);
    return (int) Math.max(0, Math.min(limit - length, Math.round(jittered)));
  }
}
