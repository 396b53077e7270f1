package dev.hoodwink.guard;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;

/**
 * A part of a picture, resampled to a size of its own.
 *
 * @param area in the picture's pixels; it may reach past the edges
 */
record Crop(Box area, Size size) {
  /** The pixels, with the detectors' grey past the picture's edges. */
  Image of(Image picture) {
    return Filter.apply(across(), down(), picture.crop(pixels(), Resizing.PADDING));
  }

  /** The gradient of a picture of the given size, from that of {@link #of} it. */
  float[] gradient(float[] ofCrop, Size picture) {
    float[] ofPixels = Filter.applyTransposed(across(), down(), ofCrop);
    Rect pixels = pixels();
    Rect inside = pixels.intersection(Rect.of(picture));
    float[] result = new float[3 * picture.area()];
    for (int y = inside.y(); y < inside.bottom() && !inside.isEmpty(); y++) {
      System.arraycopy(
          ofPixels,
          3 * ((y - pixels.y()) * pixels.width() + inside.x() - pixels.x()),
          result,
          3 * (y * picture.width() + inside.x()),
          3 * inside.width());
    }
    return result;
  }

  Box fromPicture(Box box) {
    return box.moved(-area.x0(), -area.y0())
        .scaled(size.width() / area.width(), size.height() / area.height());
  }

  Box toPicture(Box box) {
    return box.scaled(area.width() / size.width(), area.height() / size.height())
        .moved(area.x0(), area.y0());
  }

  private Rect pixels() {
    return area.rounded().grown(1);
  }

  private Filter across() {
    return Filter.covering(
        pixels().width(), size.width(), area.x0() - pixels().x(), area.width(), 1);
  }

  private Filter down() {
    return Filter.covering(
        pixels().height(), size.height(), area.y0() - pixels().y(), area.height(), 1);
  }
}
