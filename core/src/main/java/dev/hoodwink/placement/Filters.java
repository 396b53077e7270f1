package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which vehicles are large enough, whole enough and in the right place to carry a patch.
 *
 * @param minWidth of the box, as a share of the frame's width
 * @param minAspect the box's height over its width must lie above this
 * @param maxAspect and below this
 * @param region the box's centre must lie in it; null for the whole frame
 * @param anyDirection whether vehicles that face the wrong way for the part carry it too
 */
public record Filters(
    double minWidth,
    double minAspect,
    double maxAspect,
    @Nullable Region region,
    boolean anyDirection) {
  /** The standard protocol's. */
  public static final Filters STANDARD = new Filters(1.0 / 16, 0.6, 1.6, null, false);

  private static final double MAX_ASPECT = 100;

  /** Refuses limits that no box could meet, naming the field. */
  public Filters {
    Ranges.require("min_width", minWidth, 0, 1);
    Ranges.require("min_aspect", minAspect, 0, MAX_ASPECT);
    Ranges.require("max_aspect", maxAspect, 0, MAX_ASPECT);
    BadInputException.require(
        minAspect < maxAspect,
        "min_aspect (%s) must be below max_aspect (%s)",
        minAspect,
        maxAspect);
  }

  /** Why a box carries no patch, as far as one frame can tell. */
  public Optional<LeftOut> reject(Box car, Size frame) {
    double aspect = car.height() / car.width();
    if (region != null && !region.in(frame).contains(car.centreX(), car.centreY())) {
      return Optional.of(LeftOut.OUTSIDE_REGION);
    }
    if (car.width() < minWidth * frame.width()) {
      return Optional.of(LeftOut.TOO_SMALL);
    }
    return aspect > minAspect && aspect < maxAspect
        ? Optional.empty()
        : Optional.of(LeftOut.WRONG_SHAPE);
  }

  public Filters withMinWidth(double minWidth) {
    return new Filters(minWidth, minAspect, maxAspect, region, anyDirection);
  }

  public Filters withAspects(double minAspect, double maxAspect) {
    return new Filters(minWidth, minAspect, maxAspect, region, anyDirection);
  }

  public Filters withRegion(@Nullable Region region) {
    return new Filters(minWidth, minAspect, maxAspect, region, anyDirection);
  }

  public Filters withAnyDirection(boolean anyDirection) {
    return new Filters(minWidth, minAspect, maxAspect, region, anyDirection);
  }
}
