package dev.hoodwink.evaluation;

import dev.hoodwink.support.BadInputException;

/**
 * How the patch is pasted for scoring.
 *
 * @param camera whether each patch is misplaced and dulled, and each frame blurred and compressed
 * @param stretch the patch's width over the scene's; its height stays
 * @param wholePassage whether a vehicle also wears the patch in the frames in which it is not
 *     scored, as it would a print. Without it, a tracker sees the patch appear on a clean vehicle.
 * @param seed of the camera's random draws
 */
public record Conditions(boolean camera, double stretch, boolean wholePassage, long seed) {
  /** The standard protocol's: the patch as it is, exactly in place. */
  public static final Conditions DIGITAL = new Conditions(false, 1, false, 0);

  /** The standard protocol's test of a print seen through a camera. */
  public static final Conditions CAMERA = DIGITAL.withCamera(true);

  /** The stretch that stands for the paper's wide rectangle, whose size it does not give. */
  public static final double WIDE = 1.3;

  /** Likewise for its narrow one. */
  public static final double NARROW = 0.7;

  /** Refuses a stretch outside 0.1 to 3. */
  public Conditions {
    BadInputException.require(
        stretch >= 0.1 && stretch <= 3, "the stretch must be from 0.1 to 3, not %s", stretch);
  }

  public Conditions withCamera(boolean camera) {
    return new Conditions(camera, stretch, wholePassage, seed);
  }

  public Conditions withStretch(double stretch) {
    return new Conditions(camera, stretch, wholePassage, seed);
  }

  public Conditions withWholePassage(boolean wholePassage) {
    return new Conditions(camera, stretch, wholePassage, seed);
  }

  public Conditions withSeed(long seed) {
    return new Conditions(camera, stretch, wholePassage, seed);
  }
}
