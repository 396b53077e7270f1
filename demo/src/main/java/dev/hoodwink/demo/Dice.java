package dev.hoodwink.demo;

import java.awt.Color;
import java.util.Random;

/** Seeded choices. {@link Random}'s sequence is the same in every Java release. */
final class Dice {
  private final Random random;

  Dice(long seed) {
    // Neighbouring seeds would otherwise begin with nearly the same number.
    random = new Random(seed * 0x9E3779B97F4A7C15L);
  }

  /** Dice of their own, so that what one part draws does not change another. */
  Dice split() {
    return new Dice(random.nextLong());
  }

  double between(double least, double most) {
    return least + (most - least) * random.nextDouble();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  Color vivid() {
    return colour(between(-0.03, 0.68), between(0.4, 0.9), between(0.4, 0.9));
  }

  /** As on real roads, about half of all paint is white, grey or black. */
  Color paint() {
    return chance(0.45) ? colour(between(0.5, 0.7), between(0, 0.08), between(0.14, 1)) : vivid();
  }

  static Color colour(double hue, double saturation, double brightness) {
    return Color.getHSBColor((float) hue, (float) saturation, (float) brightness);
  }
}
