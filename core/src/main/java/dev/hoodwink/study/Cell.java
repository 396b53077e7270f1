package dev.hoodwink.study;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.evaluation.Rate;
import org.jspecify.annotations.Nullable;

/**
 * One score of a study, or why it is missing.
 *
 * @param patch the patch's file within the output folder; null for the control and for a failure
 * @param details likewise, the file with every figure of the evaluation
 */
public record Cell(
    Position position,
    @Nullable Score score,
    @Nullable String patch,
    @Nullable String details,
    @Nullable String failure) {

  /**
   * The headline figures of an {@link Evaluation}.
   *
   * @param low of the 95% interval of {@code switched}
   */
  public record Score(
      int cars,
      int vehicles,
      int frames,
      double switched,
      double low,
      double high,
      @JsonProperty("double") double doubled,
      double hidden,
      double otherClass) {
    static Score of(Evaluation evaluation) {
      Rate rate = evaluation.rate(Metric.SWITCHED);
      return new Score(
          evaluation.cars(),
          evaluation.vehicles().count(),
          evaluation.framesScored(),
          evaluation.switched(),
          rate.low(),
          rate.high(),
          evaluation.doubled(),
          evaluation.hidden(),
          evaluation.otherClass());
    }
  }

  /** The percentage switched; below any real one if the cell failed. */
  double switched() {
    return score == null ? -1 : score.switched();
  }
}
