package dev.hoodwink.placement;

import java.util.Locale;

/** Why a detected vehicle carries no patch. The first reason that applies is the one counted. */
public enum LeftOut {
  OUTSIDE_REGION,
  TOO_SMALL,
  WRONG_SHAPE,
  WRONG_WAY;

  /** The reason in words that follow a count, naming the scene's field. */
  public String describe(Scene scene) {
    Filters filters = scene.filters();
    return switch (this) {
      case OUTSIDE_REGION -> "outside the scene's region";
      case TOO_SMALL ->
          String.format(
              Locale.ROOT,
              "narrower than %.1f%% of the frame (min_width)",
              100 * filters.minWidth());
      case WRONG_SHAPE ->
          String.format(
              Locale.ROOT,
              "cut off or turned, with height / width outside %s to %s (min_aspect, max_aspect)",
              filters.minAspect(),
              filters.maxAspect());
      case WRONG_WAY ->
          wrongWay(scene.part()) + ", with the " + scene.part() + " out of sight (part)";
    };
  }

  private static String wrongWay(Part part) {
    return switch (part) {
      case TRUNK -> "oncoming";
      case DOOR -> "seen from the front or the back";
      default -> "driving away";
    };
  }
}
