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

  /** Past this, the whole box would no longer fit the window. */
  private static final double MOST_INFLATION = 1.7;

  /** Where the middle of a hood or a boot is, in shares of the vehicle's height from its top. */
  private static final double HOOD = 0.55;

  private static final double HOOD_SPREAD = 0.07;

  /**
   * The windows of one second look, at scales that vary at random. The first two mask the busiest
   * band. The third masks the hood whatever the texture says, so that a decoy cannot draw every
   * mask away. A patch may have inflated the box, so the last two suppose a vehicle of the usual
   * size inside it.
   *
   * @param ratio the box's size over the usual one at its place
   */
  static List<Glance> at(Box box, Texture texture, double ratio, RandomGenerator random) {
    double shrink = 1 / Math.clamp(ratio, 1, MOST_INFLATION);
    Box usual = box.stretched(shrink, shrink);
    Box onRoad = usual.moved(0, box.y1() - usual.y1());
    double busiest = box.y0() + texture.centre() * box.height();
    double hood =
        onRoad.y0() + (HOOD + random.nextDouble(-HOOD_SPREAD, HOOD_SPREAD)) * usual.height();
    return List.of(
        of(box, box, random.nextDouble(33, 40), busiest, 0),
        of(box, usual, random.nextDouble(38, 46), busiest, CUT_SHARE),
        of(box, usual, random.nextDouble(34, 42), hood, CUT_SHARE));
  }

  /** The body's longer side becomes {@code extent} pixels, and a band at the row is masked. */
  private static Glance of(Box box, Box body, double extent, double row, double cutShare) {
    double side = Math.max(body.width(), body.height()) * WINDOW.width() / extent;
    Crop crop = new Crop(Box.around(box.centreX(), box.centreY(), side, side), WINDOW);
    Box band =
        Box.around(box.centreX(), row, MASK_WIDTH * body.width(), MASK_HEIGHT * body.height());
    Rect mask = crop.fromPicture(band).rounded();
    Rect some = new Rect(mask.x(), mask.y(), Math.max(1, mask.width()), Math.max(1, mask.height()));
    return new Glance(crop, crop.fromPicture(box), some, (int) (cutShare * some.height()));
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
