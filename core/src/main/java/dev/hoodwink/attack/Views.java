package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Precision;
import dev.hoodwink.placement.Carrier;
import java.util.random.RandomGenerator;

/**
 * What the network is shown in training.
 *
 * <p>Bare windows find the patch's design quickly, but a detector looks far round a vehicle, and
 * its doubtful cases in a bare window are only half those of a whole frame. So a run ends by
 * polishing, in windows that lie on the frame's grid of cells and see their {@link Backdrops}.
 *
 * @param frames the most to sample from the footage
 * @param window the side of the smallest window round a vehicle, or 0 for whole frames
 * @param context a window's least side over its vehicle's longer one
 * @param polishAfter the step at which polishing begins
 * @param elsewhere the share of polishing steps that show vehicles from another {@link Viewpoint}
 * @param focus the share of draws that favour vehicles whose loss was high
 */
public record Views(
    int frames,
    int window,
    double context,
    int polishAfter,
    double elsewhere,
    Precision precision,
    double focus) {
  static final int MOST_FRAMES = 4000;

  /** A short run would not get round to more vehicles than a frame for this many draws holds. */
  private static final int DRAWS_PER_FRAME = 48;

  private static final int FEWEST_FRAMES = 64;

  /** An eighth of the window either way, so that the vehicle meets every phase of the cells. */
  private static final double JITTER = 0.125;

  public Views {
    require(frames >= 1 && frames <= MOST_FRAMES, "frames must be from 1 to %d", MOST_FRAMES);
    require(
        window == 0 || (window >= 32 && window <= 4096), "window must be 0, or from 32 to 4096");
    require(context >= 1 && context <= 8, "context must be from 1 to 8");
    require(polishAfter >= 0, "polish_after must be 0 or more");
    require(elsewhere >= 0 && elsewhere <= 1, "elsewhere must be from 0 to 1");
    require(focus >= 0 && focus <= 1, "focus must be from 0 to 1");
  }

  /** How many frames are worth finding vehicles in, for a run of about this many draws. */
  int framesFor(double draws) {
    return window == 0
        ? frames
        : (int) Math.min(frames, Math.max(FEWEST_FRAMES, draws / DRAWS_PER_FRAME));
  }

  /** Whole frames have no need of polishing. */
  boolean polishesAt(int step) {
    return window > 0 && step >= polishAfter;
  }

  /** Whether a run of about this length is too short to find its design the slow way. */
  boolean hurriesAt(int step, double steps) {
    return step < polishAfter && steps < 2.0 * polishAfter;
  }

  /** Sizes come from a short ladder, because each is compiled and holds buffers of its own. */
  Size sizeFor(Example example, Resizing resizing) {
    Size input = example.input().size();
    if (window == 0) {
      return input;
    }
    Box car = example.cars().get(0).car();
    int side = resizing.roundUp(window);
    while (side < context * Math.max(car.width(), car.height())) {
      side = resizing.roundUp(side * 5 / 4);
    }

    return new Size(Math.min(side, input.width()), Math.min(side, input.height()));
  }

  /** A window at random round the first vehicle. */
  static Rect jittered(Example example, Size size, RandomGenerator random) {
    Box car = example.cars().get(0).car();
    return window(
        example,
        size,
        car.centreX() + size.width() * random.nextDouble(-JITTER, JITTER),
        car.centreY() + size.height() * random.nextDouble(-JITTER, JITTER),
        1);
  }

  /** The window on the network's grid that best holds the first vehicle and its patch. */
  static Rect aligned(Example example, Size size, int stride) {
    Carrier first = example.cars().get(0);
    return window(
        example,
        size,
        (first.car().centreX() + first.patch().centreX()) / 2,
        (first.car().centreY() + first.patch().centreY()) / 2,
        stride);
  }

  /** It stays inside the input, so real edges stay edges. */
  private static Rect window(Example example, Size size, double x, double y, int grid) {
    return new Rect(
        start(x, size.width(), example.input().width(), grid),
        start(y, size.height(), example.input().height(), grid),
        size.width(),
        size.height());
  }

  private static int start(double centre, int length, int limit, int grid) {
    return (int)
        Math.max(0, Math.min(limit - length, grid * Math.round((centre - length / 2.0) / grid)));
  }
}
