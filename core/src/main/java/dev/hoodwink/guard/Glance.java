package dev.hoodwink.guard;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Canvas;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * One small window on a vehicle, with a band across it masked. The vehicle is shown as if from
 * afar, where a detector goes by its outline and fine patterns have no hold.
 *
 * @param crop from the frame to the window
 * @param vehicle its box in the window
 * @param mask in the window
 * @param cut how many of the mask's rows are taken out, so that what lies above moves down. A large
 *     blank panel makes a car look like a van; a car without those rows still looks like a car.
 */
record Glance(Crop crop, Box vehicle, Rect mask, int cut) {
  static final Size WINDOW = new Size(96, 96);

  private static final double MASK_WIDTH = 0.82;
  private static final double MASK_HEIGHT = 0.42;
  private static final double CUT_SHARE = 0.7;

  /**
   * The windows of one second look. One masks the band where hoods and boots are whatever the
   * texture says, so that a decoy cannot draw every mask away. Scales and places vary at random.
   */
  static List<Glance> at(Box box, Texture texture, RandomGenerator random) {
    return List.of(
        of(box, random.nextDouble(33, 40), texture.centre(), 0),
        of(box, random.nextDouble(42, 50), texture.centre(), CUT_SHARE),
        of(box, random.nextDouble(38, 46), random.nextDouble(0.5, 0.68), CUT_SHARE));
  }

  /** The vehicle's longer side becomes {@code extent} pixels. */
  private static Glance of(Box box, double extent, double centre, double cutShare) {
    double side = Math.max(box.width(), box.height()) * WINDOW.width() / extent;
    Crop crop = new Crop(Box.around(box.centreX(), box.centreY(), side, side), WINDOW);
    Box vehicle = crop.fromPicture(box);
    Rect mask =
        vehicle
            .stretched(MASK_WIDTH, MASK_HEIGHT)
            .moved(0, (centre - 0.5) * vehicle.height())
            .rounded();
    return new Glance(crop, vehicle, mask, (int) (cutShare * mask.height()));
  }

  Image show(Image picture) {
    Image window = crop.of(picture);
    window.draw(flat(window), mask.x(), mask.y());
    window.draw(window.crop(new Rect(0, 0, WINDOW.width(), mask.y()), 0), 0, cut);
    return window;
  }

  /**
   * The gradient of a picture, from that of a canvas of its size with {@link #show} at its top
   * left. The mask's colour counts as a constant.
   */
  float[] gradient(Canvas shown) {
    float[] window = new float[3 * WINDOW.area()];
    for (int y = 0; y < Math.min(WINDOW.height(), shown.size().height()); y++) {
      int from = y >= cut && y < mask.y() + cut ? y - cut : y;
      for (int x = 0; x < Math.min(WINDOW.width(), shown.size().width()); x++) {
        for (int c = 0; c < 3 && !mask.box().contains(x + 0.5, from + 0.5); c++) {
          window[3 * (from * WINDOW.width() + x) + c] += shown.pixels()[shown.offset(x, y) + c];
        }
      }
    }
    return crop.gradient(window, shown.size());
  }

  /** Where a box of the uncut window lies after the cut. */
  Box shown(Box box) {
    return new Box(box.x0(), box.y0() + cut, box.x1(), box.y1());
  }

  /** A box that was found round the mask, in the frame's pixels. */
  Box toPicture(Box found) {
    return crop.toPicture(new Box(found.x0(), found.y0() - cut, found.x1(), found.y1()));
  }

  /**
   * The mask in the median colour of the pixels round it, which the patch's owner cannot choose.
   */
  private Image flat(Image window) {
    Image ring = window.crop(mask.grown(1), 0);
    int[] rim =
        IntStream.range(0, ring.size().area())
            .filter(i -> isOnRim(i % ring.width(), i / ring.width(), ring.size()))
            .toArray();
    Image flat = Image.filled(mask.size(), 0);
    for (int channel = 0; channel < 3; channel++) {
      int[] levels = new int[rim.length];
      for (int i = 0; i < rim.length; i++) {
        levels[i] = ring.rgb()[3 * rim[i] + channel] & 0xff;
      }
      Arrays.sort(levels);
      for (int i = channel; i < flat.rgb().length; i += 3) {
        flat.rgb()[i] = (byte) levels[levels.length / 2];
      }
    }
    return flat;
  }

  private static boolean isOnRim(int x, int y, Size size) {
    return x == 0 || y == 0 || x == size.width() - 1 || y == size.height() - 1;
  }
}
