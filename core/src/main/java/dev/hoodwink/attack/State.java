package dev.hoodwink.attack;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that changes in training. A checkpoint holds exactly this. */
final class State {
  @JsonProperty int step;
  @JsonProperty long cars;
  @JsonProperty double seconds;
  @JsonProperty Curve curve = new Curve();
  @JsonProperty double bestLoss = Double.MAX_VALUE;

  /** The patch as it was when polishing began; null until then. */
  @JsonProperty float @Nullable [] draft;

  @JsonProperty final float[] pixels;
  @JsonProperty final float[] best;
  @JsonProperty final Adam adam;

  /** For each model, each example's recent loss. */
  @JsonProperty final List<float[]> losses;

  /** One for each model. */
  @JsonProperty List<Mastery> masteries;

  @JsonCreator
  State(
      @JsonProperty("pixels") float[] pixels,
      @JsonProperty("best") float[] best,
      @JsonProperty("adam") Adam adam,
      @JsonProperty("losses") List<float[]> losses) {
    this.pixels = pixels;
    this.best = best;
    this.adam = adam;
    this.losses = losses;
    this.masteries = losses.stream().map(model -> new Mastery()).toList();
  }

  /** A mid-grey patch, and examples that all count as hard. */
  static State fresh(int side, List<List<Example>> examples) {
    int length = 3 * side * side;
    return new State(
        filled(length, 0.5f),
        filled(length, 0.5f),
        Adam.of(length),
        examples.stream().map(some -> filled(some.size(), 1)).toList());
  }

  boolean hasShapeOf(State other) {
    return Arrays.equals(lengths(), other.lengths())
        && other.masteries.size() == masteries.size()
        && (other.draft == null || other.draft.length == pixels.length);
  }

  private int[] lengths() {
    return Stream.concat(
            Stream.of(pixels, best, adam.mean(), adam.square(), adam.peak()), losses.stream())
        .mapToInt(array -> array.length)
        .toArray();
  }

  private static float[] filled(int length, float value) {
    float[] values = new float[length];
    Arrays.fill(values, value);
    return values;
  }
}
