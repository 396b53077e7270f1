package dev.hoodwink.attack;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import java.awt.geom.AffineTransform;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A vehicle as another camera might see it: nearer or farther, from higher up or from one side, and
 * in other light. A patch that only ever meets one camera does worse on the next.
 */
final class Viewpoint {
  /** The vehicle's width as a share of the window's. */
  private static final double NARROWEST = 0.42;

  private static final double WIDEST = 0.75;
  private static final double TALLEST = 0.8;

  /** The logarithm of the vertical stretch. Few cameras are lower than a road's, many higher. */
  private static final double FLATTEST = -0.2;

  private static final double STEEPEST = 0.4;
  private static final double LEAN = 0.4;
  private static final double SLOPE = 0.15;
  private static final double OFF_CENTRE = 0.1;
  private static final double EXPOSURE = 0.3;
  private static final double CAST = 0.2;

  /** A vehicle does not reach its box's corners, so shearing widens its box only by this share. */
  private static final double CORNERS = 0.45;

  private Viewpoint() {}

  /** A picture of this size with the example's first vehicle, and the patch on the same part. */
  static Example of(Example example, Size window, RandomGenerator random) {
    Carrier first = example.cars().get(0);
    AffineTransform view = view(first.car(), window, random);
    Image picture = Images.transformed(example.input(), view, window);
    relight(picture, random);
    Box car = seen(first.car(), view);
    Box patch = alike(first.patch(), first.car(), car, Math.signum(view.getScaleX()));
    return new Example(
        picture, example.fit(), List.of(new Carrier(first.frame(), first.track(), car, patch)));
  }

  private static AffineTransform view(Box car, Size window, RandomGenerator random) {
    double across = window.width() * random.nextDouble(NARROWEST, WIDEST) / car.width();
    double down = across * Math.exp(random.nextDouble(FLATTEST, STEEPEST));
    double fit = Math.min(1, TALLEST * window.height() / (down * car.height()));
    AffineTransform view =
        AffineTransform.getTranslateInstance(
            window.width() * (0.5 + within(OFF_CENTRE, random)),
            window.height() * (0.5 + within(OFF_CENTRE, random)));
    view.shear(within(LEAN, random), within(SLOPE, random));
    view.scale(fit * (random.nextBoolean() ? across : -across), fit * down);
    view.translate(-car.centreX(), -car.centreY());
    return view;
  }

  private static Box seen(Box car, AffineTransform view) {
    double[] centre = {car.centreX(), car.centreY()};
    view.transform(centre, 0, centre, 0, 1);
    return Box.around(
        centre[0],
        centre[1],
        Math.abs(view.getScaleX()) * car.width()
            + CORNERS * Math.abs(view.getShearX()) * car.height(),
        view.getScaleY() * car.height() + CORNERS * Math.abs(view.getShearY()) * car.width());
  }

  /** The box that lies in one vehicle's as the patch does in the other's, mirrored if -1. */
  static Box alike(Box patch, Box from, Box to, double mirror) {
    double across = to.width() / from.width();
    double down = to.height() / from.height();
    return Box.around(
        to.centreX() + mirror * across * (patch.centreX() - from.centreX()),
        to.centreY() + down * (patch.centreY() - from.centreY()),
        across * patch.width(),
        down * patch.height());
  }

  private static void relight(Image picture, RandomGenerator random) {
    double exposure = Math.exp(within(EXPOSURE, random));
    byte[] rgb = picture.rgb();
    for (int colour = 0; colour < 3; colour++) {
      double gain = exposure * (1 + within(CAST, random));
      for (int i = colour; i < rgb.length; i += 3) {
        rgb[i] = (byte) Math.min(255, (int) (gain * (rgb[i] & 0xff) + 0.5));
      }
    }
  }

  private static double within(double most, RandomGenerator random) {
    return random.nextDouble(-most, most);
  }
}
