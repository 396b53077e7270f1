package dev.hoodwink.guard;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.Arrays;

/** Darkens pixels in proportion to their gradient, in the blocks where gradients are dense. */
final class LocalGradientsSmoothing {
  private static final int BLOCK = 15;
  private static final int OVERLAP = 5;
  private static final double THRESHOLD = 0.1;
  private static final double FACTOR = 2.3;

  private LocalGradientsSmoothing() {}

  static Image apply(Image image) {
    float[] gradients = normalisedGradients(image);
    boolean[] dense = denseBlocks(gradients, image.size());
    Image result = image.copy();
    byte[] rgb = result.rgb();
    for (int i = 0; i < rgb.length; i++) {
      if (dense[i / 3]) {
        rgb[i] = (byte) Math.round((rgb[i] & 0xff) * Math.max(0, 1 - FACTOR * gradients[i / 3]));
      }
    }
    return result;
  }

  /** The length of the grey picture's gradient, with the steepest as 1. */
  private static float[] normalisedGradients(Image image) {
    float[] gradients = new float[image.size().area()];
    float steepest = Float.MIN_NORMAL;
    for (int y = 0; y < image.height() - 1; y++) {
      for (int x = 0; x < image.width() - 1; x++) {
        int across = grey(image, x + 1, y) - grey(image, x, y);
        int down = grey(image, x, y + 1) - grey(image, x, y);
        float length = (float) Math.sqrt(across * across + down * down);
        gradients[y * image.width() + x] = length;
        steepest = Math.max(steepest, length);
      }
    }
    for (int i = 0; i < gradients.length; i++) {
      gradients[i] /= steepest;
    }
    return gradients;
  }

  private static boolean[] denseBlocks(float[] gradients, Size size) {
    boolean[] dense = new boolean[gradients.length];
    for (int top = 0; top < size.height(); top += BLOCK - OVERLAP) {
      for (int left = 0; left < size.width(); left += BLOCK - OVERLAP) {
        Rect block = new Rect(left, top, BLOCK, BLOCK).intersection(Rect.of(size));
        double sum = 0;
        for (int y = top; y < block.bottom(); y++) {
          for (int x = left; x < block.right(); x++) {
            sum += gradients[y * size.width() + x];
          }
        }
        for (int y = top; y < block.bottom() && sum > THRESHOLD * block.size().area(); y++) {
          Arrays.fill(dense, y * size.width() + left, y * size.width() + block.right(), true);
        }
      }
    }
    return dense;
  }

  private static int grey(Image image, int x, int y) {
    byte[] rgb = image.rgb();
    int at = image.offset(x, y);
    return (rgb[at] & 0xff) + (rgb[at + 1] & 0xff) + (rgb[at + 2] & 0xff);
  }
}
