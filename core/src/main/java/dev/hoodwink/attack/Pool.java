package dev.hoodwink.attack;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One model's examples, and how hard each was when last seen. */
@SuppressWarnings(
    "ArrayRecordComponent") // The losses are updated in place, and stored as they are.
record Pool(Victim victim, List<Example> examples, float[] losses) {
  private static final float MEMORY = 0.7f;

  /**
   * Draws with replacement; the share {@code focus} of the chance goes by past loss. All draws have
   * the window size of the first, so that they batch and the cores finish together.
   */
  List<Draw> draw(int count, Views views, int step, RandomGenerator random) {
    Resizing resizing = victim.detector().info().resizing();
    double focus = views.focus();
    double mean =
        IntStream.range(0, losses.length).mapToDouble(i -> losses[i]).average().orElseThrow();
    IntToDoubleFunction chance = i -> (1 - focus) * mean + focus * losses[i] + Double.MIN_NORMAL;
    Size window = views.sizeFor(examples.get(pick(cumulative(chance), random)), step, resizing);
    double[] alike =
        cumulative(
            i ->
                views.sizeFor(examples.get(i), step, resizing).equals(window)
                    ? chance.applyAsDouble(i)
                    : 0);
    List<Draw> draws = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int index = pick(alike, random);
      Example example = examples.get(index);
      draws.add(
          new Draw(
              index,
              example,
              views.cut(example, step, resizing, random),
              random.nextLong(),
              (mean + Double.MIN_NORMAL) / chance.applyAsDouble(index)));
    }
    return draws;
  }

  void remember(Gradients.Result result) {
    int index = result.draw().index();
    losses[index] = MEMORY * losses[index] + (1 - MEMORY) * (float) Math.max(0, result.loss());
  }

  private double[] cumulative(IntToDoubleFunction chance) {
    double[] sums = new double[losses.length];
    Arrays.setAll(sums, i -> (i == 0 ? 0 : sums[i - 1]) + chance.applyAsDouble(i));
    return sums;
  }

  private static int pick(double[] cumulative, RandomGenerator random) {
    double point = random.nextDouble(cumulative[cumulative.length - 1]);
    int index = 0;
    while (cumulative[index] <= point) {
      index++;
    }
    return index;
  }
}
