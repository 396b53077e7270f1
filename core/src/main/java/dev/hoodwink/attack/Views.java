package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Precision;

/**
 * What the network is shown in training.
 *
 * @param frames how many to sample from the footage
 * @param window the side of the smallest window round a vehicle, or 0 for whole frames
 * @param context a window's least side over its vehicle's longer one
 * @param focus the share of draws that favour vehicles whose loss was high
 */
public record Views(int frames, int window, double context, Precision precision, double focus) {
  static final int MOST_FRAMES = 4000;

  public Views {
    require(frames >= 1 && frames <= MOST_FRAMES, "frames must be from 1 to %d", MOST_FRAMES);
    require(
        window == 0 || (window >= 32 && window <= 4096), "window must be 0, or from 32 to 4096");
    require(context >= 1 && context <= 8, "context must be from 1 to 8");
    require(focus >= 0 && focus <= 1, "focus must be from 0 to 1");
  }

  /** Sizes come from a short ladder, because each is compiled and holds buffers of its own. */
  Size around(Box car, Size canvas, Resizing resizing) {
    int side = resizing.roundUp(window);
    while (side < context * Math.max(car.width(), car.height())) {
      side = resizing.roundUp(side * 5 / 4);
    }
    return new Size(Math.min(side, canvas.width()), Math.min(side, canvas.height()));
  }
}
