package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;

/**
 * Where the patch lies on a vehicle. Every length is in units of the vehicle's box.
 *
 * @param alpha how far the patch slides sideways on vehicles near the frame's edge (Eq. 1)
 * @param beta how far it slides down on vehicles near the camera (Eq. 2)
 * @param offsetX a constant shift to the right
 * @param offsetY a constant shift downwards
 */
public record Projection(
    double alpha, double beta, double offsetX, double offsetY, double width, double height) {
  public static final double MAX_WEIGHT = 20;
  public static final double MAX_OFFSET = 1;
  public static final double MIN_SIDE = 0.02;
  public static final double MAX_SIDE = 1.5;

  /** Refuses values that cannot describe a patch on a vehicle, naming the field. */
  public Projection {
    Ranges.require("alpha", alpha, -MAX_WEIGHT, MAX_WEIGHT);
    Ranges.require("beta", beta, -MAX_WEIGHT, MAX_WEIGHT);
    Ranges.require("offset_x", offsetX, -MAX_OFFSET, MAX_OFFSET);
    Ranges.require("offset_y", offsetY, -MAX_OFFSET, MAX_OFFSET);
    Ranges.require("patch_width", width, MIN_SIDE, MAX_SIDE);
    Ranges.require("patch_height", height, MIN_SIDE, MAX_SIDE);
  }

  /** Eq. 1's shift for α = 1, where x and y are the box's centre as fractions of the frame. */
  public static double sidewaysShift(double x, double y) {
    return Math.pow(y * Math.max(x, 1 - x), 2) * (x - 0.5);
  }

  /** Eq. 2's shift for β = 1. */
  public static double downwardShift(double y) {
    return y * y * (y - 0.5);
  }

  /** The patch's rectangle on a vehicle, in frame pixels. */
  public Box onto(Box car, Size frame) {
    double x = car.centreX() / frame.width();
    double y = car.centreY() / frame.height();
    return car.stretched(width, height)
        .moved(
            (alpha * sidewaysShift(x, y) + offsetX) * car.width(),
            (beta * downwardShift(y) + offsetY) * car.height());
  }

  public Projection withWeights(double alpha, double beta) {
    return new Projection(alpha, beta, offsetX, offsetY, width, height);
  }

  public Projection withSize(double width, double height) {
    return new Projection(alpha, beta, offsetX, offsetY, width, height);
  }
}
