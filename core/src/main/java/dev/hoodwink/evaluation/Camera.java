package dev.hoodwink.evaluation;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.patch.Patch;
import java.util.SplittableRandom;

/**
 * The standard protocol's stand-in for printing and filming: misplacement, dull ink, blur and JPEG.
 * Training has a camera model of its own, so that it cannot mark its own work.
 */
final class Camera {
  /** Each way, as a share of the vehicle's box. */
  private static final double MOST_SHIFT = 0.05;

  private static final double MOST_SCALING = 0.1;
  private static final double INK_BLACK = 0.1;
  private static final double INK_RANGE = 0.8;
  private static final double DIMMEST = 0.7;
  private static final double BRIGHTEST = 1.1;

  /** Half a pixel of a frame 640 px wide. */
  private static final double BLUR_PER_PIXEL = 0.5 / 640;

  private static final float JPEG_QUALITY = 0.8f;

  private final SplittableRandom random;

  Camera(long seed, int frame) {
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + frame).split();
  }

  /** Draws the patch a little off its place, in dull ink under random light. */
  void paste(Patch patch, Image image, Box car, Box place) {
    double scale = 1 + random.nextDouble(-MOST_SCALING, MOST_SCALING);
    Box misplaced =
        place
            .stretched(scale, scale)
            .moved(
                car.width() * random.nextDouble(-MOST_SHIFT, MOST_SHIFT),
                car.height() * random.nextDouble(-MOST_SHIFT, MOST_SHIFT));
    patch.paste(image, misplaced);
    // Averaging is linear, so dulling the few pasted pixels equals dulling the whole patch first.
    dull(
        image,
        misplaced.rounded().intersection(Rect.of(image.size())),
        random.nextDouble(DIMMEST, BRIGHTEST));
  }

  /** The frame as a lens and an encoder leave it. */
  static Image record(Image image) {
    double sigma = BLUR_PER_PIXEL * image.width();
    Image blurred =
        Filter.apply(
            Filter.gaussian(image.width(), sigma), Filter.gaussian(image.height(), sigma), image);
    return Images.throughJpeg(blurred, JPEG_QUALITY);
  }

  private static void dull(Image image, Rect area, double light) {
    byte[] rgb = image.rgb();
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int i = image.offset(area.x(), y); i < image.offset(area.right(), y); i++) {
        rgb[i] = (byte) Math.round((255 * INK_BLACK + INK_RANGE * (rgb[i] & 0xff)) * light);
      }
    }
  }
}
