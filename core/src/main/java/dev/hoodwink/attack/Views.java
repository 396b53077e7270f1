package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Precision;
import java.util.random.RandomGenerator;

/**
 * What the network is shown in training.
 *
 * <p>Small windows find the patch's design quickly, but a detector looks far round a vehicle, and
 * its doubtful cases in a small window are only half those of a whole frame. So a long run ends by
 * polishing, on wider windows whose cells lie where the whole frame's do.
 *
 * @param frames the most to sample from the footage
 * @param window the side of the smallest window round a vehicle, or 0 for whole frames
 * @param context a window's least side over its vehicle's longer one
 * @param polishAfter the step at which polishing begins
 * @param widening the pixels that it adds to a window's side
 * @param focus the share of draws that favour vehicles whose loss was high
 */
public record Views(
    int frames,
    int window,
    double context,
    int polishAfter,
    int widening,
    Precision precision,
    double focus) {
  static final int MOST_FRAMES = 4000;

  /** A short run would not get round to more vehicles than a frame for this many draws holds. */
  private static final int DRAWS_PER_FRAME = 16;

  private static final int FEWEST_FRAMES = 64;

  /** An eighth of the window either way, so that the vehicle meets every phase of the cells. */
  private static final double JITTER = 0.125;

  public Views {
    require(frames >= 1 && frames <= MOST_FRAMES, "frames must be from 1 to %d", MOST_FRAMES);
    require(
        window == 0 || (window >= 32 && window <= 4096), "window must be 0, or from 32 to 4096");
    require(context >= 1 && context <= 8, "context must be from 1 to 8");
    require(polishAfter >= 0, "polish_after must be 0 or more");
    require(widening >= 0 && widening <= 4096, "widening must be from 0 to 4096");
    require(focus >= 0 && focus <= 1, "focus must be from 0 to 1");
  }

  /** How many frames are worth finding vehicles in, for a run of about this many draws. */
  int framesFor(double draws) {
    return window == 0
        ? frames
        : (int) Math.min(frames, Math.max(FEWEST_FRAMES, draws / DRAWS_PER_FRAME));
  }

  /** Sizes come from a short ladder, because each is compiled and holds buffers of its own. */
  Size sizeFor(Example example, int step, Resizing resizing) {
    Size input = example.input().size();
    if (window == 0) {
      return input;
    }
    Box car = example.cars().get(0).car();
    int side = resizing.roundUp(window);
    while (side < context * Math.max(car.width(), car.height())) {
      side = resizing.roundUp(side * 5 / 4);
    }
    side = resizing.roundUp(step < polishAfter ? side : side + widening);
    return new Size(Math.min(side, input.width()), Math.min(side, input.height()));
  }

  /** A window round the first vehicle. It stays inside the input, so real edges stay edges. */
  Rect cut(Example example, int step, Resizing resizing, RandomGenerator random) {
    Size size = sizeFor(example, step, resizing);
    Box car = example.cars().get(0).car();
    int grid = step < polishAfter ? 1 : resizing.stride();
    return new Rect(
        start(car.centreX(), size.width(), example.input().width(), grid, random),
        start(car.centreY(), size.height(), example.input().height(), grid, random),
        size.width(),
        size.height());
  }

  private static int start(double centre, int length, int limit, int grid, RandomGenerator random) {
    double jittered = centre + length * (random.nextDouble(-JITTER, JITTER) - 0.5);
    return (int) Math.max(0, Math.min(limit - length, grid * Math.round(jittered / grid)));
  }
}
