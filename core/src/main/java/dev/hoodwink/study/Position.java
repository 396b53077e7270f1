package dev.hoodwink.study;

import org.jspecify.annotations.Nullable;

/**
 * Where a cell lies in a study's grid.
 *
 * @param trainedCamera null for the random control, as are the model and the recipe
 * @param trainedModel a model or an ensemble
 */
public record Position(
    String experiment,
    @Nullable String trainedCamera,
    @Nullable String trainedModel,
    @Nullable String recipe,
    String target,
    long seed,
    String testedCamera,
    String testedModel,
    String part,
    String guard,
    String condition) {

  public boolean isControl() {
    return recipe == null;
  }

  /** The position of the random patch on the same vehicles. */
  Position control() {
    return new Position(
        experiment,
        null,
        null,
        null,
        target,
        seed,
        testedCamera,
        testedModel,
        part,
        guard,
        condition);
  }
}
