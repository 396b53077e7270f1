package dev.hoodwink.footage;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.Arrays;

/**
 * A picture as 8-bit red, green and blue, row by row. Whoever did not make it must not write to it.
 */
public final class Image {
  private final Size size;
  private final byte[] rgb;

  /** Wraps the bytes without copying them. */
  public Image(Size size, byte[] rgb) {
    if (rgb.length != 3L * size.width() * size.height()) {
      throw new IllegalArgumentException(rgb.length + " bytes are not a " + size + " image");
    }
    this.size = size;
    this.rgb = rgb;
  }

  /** An image of one grey level, from 0 to 255. */
  public static Image filled(Size size, int grey) {
    byte[] rgb = new byte[3 * size.area()];
    Arrays.fill(rgb, (byte) grey);
    return new Image(size, rgb);
  }

  public Size size() {
    return size;
  }

  public int width() {
    return size.width();
  }

  public int height() {
    return size.height();
  }

  /** The pixels themselves, not a copy. */
  public byte[] rgb() {
    return rgb;
  }

  /** Where a pixel's red value is in {@link #rgb}. */
  public int offset(int x, int y) {
    return 3 * (y * width() + x);
  }

  public Image copy() {
    return new Image(size, rgb.clone());
  }

  /** A copy of the area, with the given grey wherever it reaches past the edge. */
  public Image crop(Rect area, int grey) {
    Image crop = filled(area.size(), grey);
    crop.draw(this, -area.x(), -area.y());
    return crop;
  }

  /** Overwrites this image with another whose top left corner is at x, y, clipped to the edges. */
  public void draw(Image other, int x, int y) {
    Rect common = Rect.of(size).intersection(new Rect(x, y, other.width(), other.height()));
    for (int row = common.y(); row < common.bottom() && !common.isEmpty(); row++) {
      System.arraycopy(
          other.rgb,
          other.offset(common.x() - x, row - y),
          rgb,
          offset(common.x(), row),
          3 * common.width());
    }
  }
}
