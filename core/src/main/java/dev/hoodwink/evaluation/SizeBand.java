package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Size;
import java.util.Arrays;
import java.util.List;

/**
 * The outcomes of the vehicles of about one size. A band holds its lower limit.
 *
 * @param minWidth of the vehicle's box, as a share of the frame's width
 */
public record SizeBand(double minWidth, double maxWidth, Tally tally) {
  /** In a frame 640 px wide: 48, 64, 96 and 160 px. */
  private static final double[] LIMITS = {0, 0.075, 0.1, 0.15, 0.25, 1};

  /** The bands that hold a vehicle, smallest first. */
  static List<SizeBand> of(List<Observation> observations, Size frame) {
    return Observation.tallyBy(observations, car -> band(car.width() / frame.width()))
        .entrySet()
        .stream()
        .map(
            band -> new SizeBand(LIMITS[band.getKey()], LIMITS[band.getKey() + 1], band.getValue()))
        .toList();
  }

  SizeBand plus(SizeBand other) {
    return new SizeBand(minWidth, maxWidth, tally.plus(other.tally));
  }

  private static int band(double width) {
    return (int)
        Arrays.stream(LIMITS, 1, LIMITS.length - 1).filter(limit -> width >= limit).count();
  }
}
