package dev.hoodwink.patch;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.random.RandomGenerator;

/** What a lens, a sensor and an encoder do to the pixels of a vehicle and its patch. */
final class Lens {
  private static final float[] LUMA = {0.299f, 0.587f, 0.114f};
  private static final float[] GREY = {1, 1, 1};

  /**
   * Encoders keep colour at half the resolution and coarsely, which is about this much more blur.
   */
  private static final double CHROMA_BLUR = 1.2;

  private static final double LEAST_BLUR = 0.1;
  private static final int MARGIN = 2;

  private final Filter lumaAcross;
  private final Filter lumaDown;
  private final Filter chromaAcross;
  private final Filter chromaDown;

  private interface Blur {
    float[] apply(Filter across, Filter down, float[] pixels, int channels);
  }

  private Lens(Size size, double blur) {
    lumaAcross = Filter.gaussian(size.width(), Math.max(LEAST_BLUR, blur));
    lumaDown = Filter.gaussian(size.height(), Math.max(LEAST_BLUR, blur));
    chromaAcross = Filter.gaussian(size.width(), Math.hypot(blur, CHROMA_BLUR));
    chromaDown = Filter.gaussian(size.height(), Math.hypot(blur, CHROMA_BLUR));
  }

  static void film(
      Canvas picture, Rect subject, double blur, double grain, RandomGenerator random) {
    Rect area = subject.grown(MARGIN).intersection(Rect.of(picture.size()));
    if (area.isEmpty()) {
      return;
    }
    Lens lens = new Lens(area.size(), blur);
    picture.update(
        area,
        pixels -> {
          float[] filmed = lens.blur(pixels, Filter::apply, LUMA, GREY);
          for (int i = 0; i < filmed.length; i++) {
            filmed[i] += (float) (grain * random.nextGaussian());
          }
          return filmed;
        });
    picture.onBackward(
        gradient ->
            gradient.update(
                area, values -> lens.blur(values, Filter::applyTransposed, GREY, LUMA)));
  }

  /**
   * Blurs all as chroma, then gives the luma its sharpness back. The transpose swaps the weights.
   */
  private float[] blur(float[] pixels, Blur blur, float[] gather, float[] scatter) {
    float[] luma = new float[pixels.length / 3];
    for (int i = 0; i < pixels.length; i++) {
      luma[i / 3] += gather[i % 3] * pixels[i];
    }
    float[] sharp = blur.apply(lumaAcross, lumaDown, luma, 1);
    float[] soft = blur.apply(chromaAcross, chromaDown, luma, 1);
    float[] result = blur.apply(chromaAcross, chromaDown, pixels, 3);
    for (int i = 0; i < result.length; i++) {
      result[i] += scatter[i % 3] * (sharp[i / 3] - soft[i / 3]);
    }
    return result;
  }
}
