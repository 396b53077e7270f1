package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Direction;
import java.util.Comparator;
import java.util.List;

/**
 * One frame without and with the patch, for people to look at.
 *
 * @param outcomes of the carriers, in their order
 */
public record Example(
    Detected clean, Detected patched, List<Carrier> carriers, List<Outcome> outcomes) {
  /** Orders vehicles by how well they show the patch: whole ones last, and of those the largest. */
  public static Comparator<Box> showiness(Size frame) {
    return Comparator.comparing((Box car) -> Direction.isInside(car, frame))
        .thenComparingDouble(Box::area);
  }
}
