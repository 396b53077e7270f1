package dev.hoodwink.patch;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Fit;
import dev.hoodwink.footage.Filter;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/**
 * How the patch varies from vehicle to vehicle in training. Every figure is the largest of a range
 * that is drawn from evenly.
 *
 * @param gain contrast, either way from 1 (the paper's section 4.1, as the next two)
 * @param offset brightness, either way
 * @param noise the deviation of Gaussian noise on each of the patch's pixels
 * @param aliasing whether vehicles that are not filmed get the aliasing of the model's resizing
 * @param filmed the share of vehicles that also get all of the following
 * @param shift misplacement, as a share of the vehicle's box
 * @param scale the patch's size, either way from 1
 * @param tilt in degrees
 * @param perspective how much wider one of the top and bottom edges is than the other
 * @param ink how far black and white each fall short of the ends of the range
 * @param shade how much of the light is lost
 * @param cast each colour's gain, either way from 1
 * @param blur the lens's deviation, in pixels of the network's input
 * @param compression how far the quality of JPEG falls short of 1, or 0 for none
 */
public record Distortion(
    double gain,
    double offset,
    double noise,
    boolean aliasing,
    double filmed,
    double shift,
    double scale,
    double tilt,
    double perspective,
    double ink,
    double shade,
    double cast,
    double blur,
    double compression) {

  /** How much two taps widen a frame pixel's footprint, on average over their phases. */
  private static final double TWO_TAP_SPREAD = 1.4;

  private static final double LEAST_SHARE = 0.7;
  private static final double LEAST_COMPRESSION = 1.0 / 3;

  /** Pixels round the vehicle that are filmed with it. */
  private static final int MARGIN = 2;

  public Distortion {
    require(
        DoubleStream.of(gain, offset, noise, filmed, shade, compression)
            .allMatch(v -> v >= 0 && v <= 1),
        "gain, offset, noise, filmed, shade and compression must be from 0 to 1");
    require(
        DoubleStream.of(shift, scale, perspective, ink, cast).allMatch(v -> v >= 0 && v <= 0.5),
        "shift, scale, perspective, ink and cast must be from 0 to 0.5");
    require(tilt >= 0 && tilt <= 45, "tilt must be from 0 to 45");
    require(blur >= 0 && blur <= 5, "blur must be from 0 to 5");
  }

  /**
   * Draws the patch on a vehicle under one random draw of these conditions.
   *
   * @param gradient of the patch, to which {@link Canvas#backward} will add
   * @param isFilmed whether the vehicle is among the share that is {@link #filmed}
   */
  public void draw(
      Canvas patch,
      float[] gradient,
      Canvas picture,
      Box car,
      Box place,
      Fit fit,
      boolean isFilmed,
      RandomGenerator random) {
    Warp warp = isFilmed ? misplaced(car, place, random) : new Warp(place.rounded().box(), 0, 0);
    Rect tile = warp.place().rounded();
    if (tile.isEmpty()) {
      return;
    }
    Tint tint = Tint.of(1 + within(gain, random), within(offset, random));
    if (isFilmed) {
      tint = printedAndLit(tint, random);
    }
    float[] slopes = new float[gradient.length];
    boolean sharp = aliasing && !isFilmed;
    Filter across =
        shrinking(
            patch.size().width(),
            tile.width(),
            tile.x() - place.x0(),
            place.width(),
            sharp ? fit.gainX() : 1);
    Filter down =
        shrinking(
            patch.size().height(),
            tile.height(),
            tile.y() - place.y0(),
            place.height(),
            sharp ? fit.gainY() : 1);
    float[] shrunk = Filter.apply(across, down, tint.apply(patch.pixels(), noise, random, slopes));
    warp.draw(
        new Canvas(tile.size(), shrunk),
        picture,
        tileGradient -> {
          float[] spread = Filter.applyTransposed(across, down, tileGradient);
          for (int i = 0; i < gradient.length; i++) {
            gradient[i] += slopes[i] * spread[i];
          }
        });
    if (isFilmed) {
      Box both =
          new Box(
              Math.min(car.x0(), tile.x()),
              Math.min(car.y0(), tile.y()),
              Math.max(car.x1(), tile.right()),
              Math.max(car.y1(), tile.bottom()));
      film(picture, both.rounded().grown(MARGIN).intersection(Rect.of(picture.size())), random);
    }
  }

  private void film(Canvas picture, Rect area, RandomGenerator random) {
    if (area.isEmpty()) {
      return;
    }
    Lens.blur(picture, area, mostOf(blur, random));
    if (compression > 0) {
      Lens.compress(picture, area, 1 - compression * random.nextDouble(LEAST_COMPRESSION, 1));
    }
  }

  /**
   * From the patch to input pixels, along one axis. A model shrinks a large frame with two taps, so
   * each input pixel sees only a frame pixel or two of the patch, and not the mean of its area.
   *
   * @param start of the first input pixel, from the patch's edge
   * @param length of the patch, in input pixels
   */
  private static Filter shrinking(int side, int pixels, double start, double length, double gain) {
    if (gain >= 1) {
      return Filter.antialiased(side, pixels);
    }
    double step = side / length;
    return Filter.covering(
        side, pixels, start * step, pixels * step, Math.min(1, TWO_TAP_SPREAD * gain));
  }

  private Warp misplaced(Box car, Box place, RandomGenerator random) {
    double size = 1 + within(scale, random);
    Box moved =
        place
            .stretched(size, size)
            .moved(car.width() * within(shift, random), car.height() * within(shift, random));
    return new Warp(
        moved.rounded().box(), Math.toRadians(within(tilt, random)), within(perspective, random));
  }

  private Tint printedAndLit(Tint tint, RandomGenerator random) {
    double black = mostOf(ink, random);
    double light = 1 - shade * random.nextDouble();
    return tint.then(1 - 2 * black, black)
        .lit(DoubleStream.generate(() -> light * (1 + within(cast, random))).limit(3).toArray());
  }

  /** No lens is sharp and no ink is black, so these never come near zero. */
  private static double mostOf(double most, RandomGenerator random) {
    return most * random.nextDouble(LEAST_SHARE, 1);
  }

  private static double within(double most, RandomGenerator random) {
    return most * (2 * random.nextDouble() - 1);
  }
}
