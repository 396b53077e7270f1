package dev.hoodwink.attack;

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
  List<Gradients.Draw> draw(int count, double focus, RandomGenerator random) {
    double mean =
        IntStream.range(0, losses.length).mapToDouble(i -> losses[i]).average().orElseThrow();
    IntToDoubleFunction chance = i -> (1 - focus) * mean + focus * losses[i] + Double.MIN_NORMAL;
    Size window = examples.get(pick(cumulative(chance), random)).window();
    double[] alike =
        cumulative(i -> examples.get(i).window().equals(window) ? chance.applyAsDouble(i) : 0);
    List<Gradients.Draw> draws = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int index = pick(alike, random);
      draws.add(new Gradients.Draw(index, examples.get(index), random.nextLong()));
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
