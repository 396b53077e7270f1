package dev.hoodwink.evaluation;

import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A percentage with its 95% interval, each to one decimal.
 *
 * <p>Frames of one vehicle are not independent samples, so the interval resamples whole vehicles (a
 * seeded percentile bootstrap). Resampling shows no uncertainty where all vehicles agree, and too
 * little among a handful. Then the interval is Wilson's, with each vehicle as one sample.
 */
public record Rate(double percent, double low, double high) {
  private static final int RESAMPLES = 2000;
  private static final int FEWEST_RESAMPLED = 5;
  private static final double TAIL = 0.025;
  private static final double Z = 1.959964;

  /**
   * The share of all trials that were hits, from each vehicle's counts. Needs one trial or more.
   */
  public static Rate of(int[] hits, int[] trials) {
    double share = (double) IntStream.of(hits).sum() / IntStream.of(trials).sum();
    if (hits.length < FEWEST_RESAMPLED) {
      return wilson(share, hits.length);
    }
    SplittableRandom random = new SplittableRandom(0);
    double[] shares =
        DoubleStream.generate(() -> resample(hits, trials, random))
            .limit(RESAMPLES)
            .sorted()
            .toArray();
    int outside = (int) (TAIL * RESAMPLES);
    double low = shares[outside];
    double high = shares[RESAMPLES - 1 - outside];
    return low == high
        ? wilson(share, hits.length)
        : new Rate(percent(share), percent(low), percent(high));
  }

  /** Such as {@code 96.6% (93.1 to 99.0)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", percent, low, high);
  }

  static double percent(double share) {
    return Math.rint(1000 * share) / 10;
  }

  private static double resample(int[] hits, int[] trials, SplittableRandom random) {
    long hit = 0;
    long tried = 0;
    for (int drawn = 0; drawn < hits.length; drawn++) {
      int vehicle = random.nextInt(hits.length);
      hit += hits[vehicle];
      tried += trials[vehicle];
    }
    return (double) hit / tried;
  }

  private static Rate wilson(double share, int samples) {
    double pull = Z * Z / samples;
    double centre = (share + pull / 2) / (1 + pull);
    double half = Math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return new Rate(percent(share), percent(Math.max(0, centre - half)), percent(centre + half));
  }
}
