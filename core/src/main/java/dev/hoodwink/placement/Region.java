package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;

/**
 * The part of the view that matters. It is rescaled for footage of another resolution.
 *
 * @param box in pixels of a frame of the given size
 */
public record Region(Box box, Size frame) {
  /** Refuses a region that is empty or lies outside its frame. */
  public Region {
    BadInputException.require(
        box.width() > 0 && box.height() > 0 && box.overlap(Rect.of(frame).box()) > 0,
        "region must be x0, y0, x1, y1 in pixels with x0 < x1 and y0 < y1, within the %s frame",
        frame);
  }

  /** The region in pixels of a frame of another size. */
  public Box in(Size other) {
    return box.scaled(
        (double) other.width() / frame.width(), (double) other.height() / frame.height());
  }
}
