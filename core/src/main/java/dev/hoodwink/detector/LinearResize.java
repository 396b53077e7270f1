package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Size;

/**
 * OpenCV's {@code INTER_LINEAR} for 8-bit pictures, with its fixed-point rounding. Nearly every
 * deployment resizes so, and one grey level can decide which of two close boxes survives.
 */
final class LinearResize {
  private static final int ONE = 2048;

  /** For each output sample along an axis: its two inputs, and the weight of the second. */
  private static final class Taps {
    final int[] first;
    final int[] second;
    final int[] weight;

    Taps(int inputs, int outputs, int channels) {
      first = new int[outputs * channels];
      second = new int[first.length];
      weight = new int[first.length];
      for (int i = 0; i < first.length; i++) {
        int sample = i / channels;
        float centre = (float) ((sample + 0.5) * inputs / outputs - 0.5);
        int before = (int) Math.floor(centre);
        first[i] = Math.max(0, before) * channels + i % channels;
        second[i] = Math.min(inputs - 1, before + 1) * channels + i % channels;
        weight[i] = (int) Math.rint((centre - before) * ONE);
      }
    }
  }

  private LinearResize() {}

  static Image apply(Image image, Size size) {
    Taps across = new Taps(image.width(), size.width(), 3);
    Taps down = new Taps(image.height(), size.height(), 1);
    byte[] from = image.rgb();
    byte[] to = new byte[3 * size.area()];
    for (int y = 0, at = 0; y < size.height(); y++) {
      int above = image.offset(0, down.first[y]);
      int below = image.offset(0, down.second[y]);
      int weight = down.weight[y];
      for (int i = 0; i < across.first.length; i++) {
        int upper = ((ONE - weight) * blend(from, above, across, i)) >> 16;
        int lower = (weight * blend(from, below, across, i)) >> 16;
        to[at++] = (byte) ((upper + lower + 2) >> 2);
      }
    }
    return new Image(size, to);
  }

  private static int blend(byte[] pixels, int row, Taps across, int i) {
    int weight = across.weight[i];
    return ((pixels[row + across.first[i]] & 0xff) * (ONE - weight)
            + (pixels[row + across.second[i]] & 0xff) * weight)
        >> 4;
  }
}
