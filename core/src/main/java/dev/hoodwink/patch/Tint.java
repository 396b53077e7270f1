package dev.hoodwink.patch;

import java.util.random.RandomGenerator;

/** A gain and an offset, then a light of some colour. */
final class Tint {
  private final double gain;
  private final double offset;
  private final double[] light;

  private Tint(double gain, double offset, double[] light) {
    this.gain = gain;
    this.offset = offset;
    this.light = light;
  }

  static Tint of(double gain, double offset) {
    return new Tint(gain, offset, new double[] {1, 1, 1});
  }

  Tint then(double nextGain, double nextOffset) {
    return new Tint(gain * nextGain, offset * nextGain + nextOffset, light);
  }

  Tint lit(double[] colour) {
    return new Tint(gain, offset, colour);
  }

  /** The tinted pixels with noise, clamped to 0..1; fills in each one's derivative. */
  float[] apply(float[] pixels, double noise, RandomGenerator random, float[] slopes) {
    float[] result = new float[pixels.length];
    for (int colour = 0; colour < 3; colour++) {
      float slope = (float) (gain * light[colour]);
      float base = (float) (offset * light[colour]);
      for (int i = colour; i < pixels.length; i += 3) {
        float value =
            slope * pixels[i] + base + (noise == 0 ? 0 : (float) (noise * random.nextGaussian()));
        result[i] = Math.clamp(value, 0, 1);
        slopes[i] = value == result[i] ? slope : 0;
      }
    }
    return result;
  }
}
