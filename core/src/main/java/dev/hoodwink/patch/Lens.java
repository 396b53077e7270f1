package dev.hoodwink.patch;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;

/** What a lens and an encoder do to an area of a picture. */
final class Lens {
  private static final float[] LUMA = {0.299f, 0.587f, 0.114f};

  /** JPEG keeps colour at half the resolution and coarsely, which is about this much blur. */
  private static final double CHROMA_BLUR = 1.2;

  private static final double LEAST_BLUR = 0.1;

  private Lens() {}

  static void blur(Canvas picture, Rect area, double deviation) {
    double sigma = Math.max(LEAST_BLUR, deviation);
    Filter across = Filter.gaussian(area.width(), sigma);
    Filter down = Filter.gaussian(area.height(), sigma);
    picture.update(area, pixels -> Filter.apply(across, down, pixels));
    picture.onBackward(
        spread(picture, area, sigma),
        gradient -> gradient.update(area, values -> Filter.applyTransposed(across, down, values)));
  }

  /** Rounding has no gradient, so on the way back JPEG counts as a blur of the colours alone. */
  static void compress(Canvas picture, Rect area, double quality) {
    picture.update(
        area,
        pixels ->
            Canvas.of(
                    Images.throughJpeg(new Canvas(area.size(), pixels).toImage(), (float) quality))
                .pixels());
    picture.onBackward(
        spread(picture, area, CHROMA_BLUR),
        gradient -> gradient.update(area, values -> backThroughChromaBlur(area.size(), values)));
  }

  private static Rect spread(Canvas picture, Rect area, double sigma) {
    return picture.influenced().grown(Filter.gaussianRadius(sigma)).intersection(area);
  }

  /** The transpose of blurring all, and then giving the luma its sharpness back. */
  private static float[] backThroughChromaBlur(Size size, float[] gradient) {
    Filter across = Filter.gaussian(size.width(), CHROMA_BLUR);
    Filter down = Filter.gaussian(size.height(), CHROMA_BLUR);
    float[] result = Filter.applyTransposed(across, down, gradient);
    for (int pixel = 0; pixel < result.length; pixel += 3) {
      float lost = 0;
      for (int colour = 0; colour < 3; colour++) {
        lost += gradient[pixel + colour] - result[pixel + colour];
      }
      for (int colour = 0; colour < 3; colour++) {
        result[pixel + colour] += LUMA[colour] * lost;
      }
    }
    return result;
  }
}
