package dev.hoodwink.guard;

import static dev.hoodwink.support.BadInputException.require;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;

/**
 * Where a vehicle meets the road and how large it looks there, as shares of the frame, so that it
 * holds at any resolution.
 *
 * @param x of the middle of the box's lower edge
 * @param y of that edge
 * @param size the square root of the share of the frame that the box covers
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"x", "y", "size"})
public record Footprint(double x, double y, double size) {
  /** A box that ends this near the frame's edge, in shares of the frame, may go on past it. */
  private static final double EDGE = 0.008;

  /** Refuses values outside the frame. */
  public Footprint {
    require(
        x >= 0 && x <= 1 && y >= 0 && y <= 1 && size > 0 && size <= 1,
        "a place and a size must be between 0 and 1");
  }

  static Footprint of(Box box, Size frame) {
    return new Footprint(
        share(box.centreX() / frame.width()),
        share(box.y1() / frame.height()),
        share(Math.sqrt(Math.max(1, box.area()) / frame.area())));
  }

  /** Whether the frame holds all of the box, so that its size is its vehicle's. */
  static boolean isWhole(Box box, Size frame) {
    return Math.min(box.x0(), frame.width() - box.x1()) > EDGE * frame.width()
        && Math.min(box.y0(), frame.height() - box.y1()) > EDGE * frame.height();
  }

  double distanceTo(Footprint other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  private static double share(double value) {
    return Math.clamp(Math.rint(1e4 * value), 1, 1e4) / 1e4;
  }
}
