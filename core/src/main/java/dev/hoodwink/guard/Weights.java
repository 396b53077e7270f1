package dev.hoodwink.guard;

/**
 * How much each kind of evidence says that a claim is false, as rough log odds. Each is capped, so
 * that an attacker who forges one kind does not silence the others.
 */
final class Weights {
  /** What the evidence must add up to. A label stands until it is shown to be false. */
  static final double CONVICTION = 2.75;

  static final double BOTH_LABELS = 1;

  /** Most cars and vans are below this many usual sizes, and most buses above. */
  private static final double BOUNDARY_RATIO = 1.33;

  private static final double SIZE_VARIANCE = 0.02;
  private static final double SIZE_GAP = 0.5;
  private static final double MOST_FOR_SIZE = 4.5;
  private static final double MOST_AGAINST_SIZE = 3.5;

  /** Clean vehicles stay below the first, and ordinary patches pass the second. */
  private static final double PLAIN_MOTLEY = 4;

  private static final double PATCH_MOTLEY = 8;

  /** Short of a conviction, because buses carry adverts. */
  private static final double MOST_FOR_TEXTURE = 2.5;

  private static final double MOST_FOR_LOOK = 4.5;

  /** Less, because a mask turns many a car into a van. */
  private static final double MOST_AGAINST_LOOK = 2;

  /** Far buses pass for cars too, so a change of label says little until size bears it out. */
  private static final double LABEL_CHANGE = 0.5;

  private static final double LABEL_CHANGE_AT_ORDINARY_SIZE = 2;

  private Weights() {}

  /** The likelihood ratio of two normal laws of the size's logarithm, capped by the map's doubt. */
  static double size(SizeMap.Comparison size) {
    double trust = SIZE_VARIANCE / (SIZE_VARIANCE + size.doubt() * size.doubt());
    double odds = SIZE_GAP / SIZE_VARIANCE * Math.log(BOUNDARY_RATIO / size.ratio());
    return Math.max(-MOST_AGAINST_SIZE, trust * Math.min(MOST_FOR_SIZE, odds));
  }

  static double texture(double motley) {
    double share = (motley - PLAIN_MOTLEY) / (PATCH_MOTLEY - PLAIN_MOTLEY);
    return MOST_FOR_TEXTURE * Math.clamp(share, 0, 1);
  }

  static double look(SecondLook look) {
    return MOST_FOR_LOOK * look.asSource() - MOST_AGAINST_LOOK * look.asHeavy();
  }

  /** From the weight of the vehicle's size while it had the source's label, or 0 if unknown. */
  static double labelChange(double sizeThen) {
    double share = sizeThen / MOST_FOR_SIZE;
    return Math.max(0, LABEL_CHANGE + (LABEL_CHANGE_AT_ORDINARY_SIZE - LABEL_CHANGE) * share);
  }
}
