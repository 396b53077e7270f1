package dev.hoodwink.attack;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** One model's examples, and how hard each was when last seen. */
@SuppressWarnings(
    "ArrayRecordComponent") // The losses are updated in place, and stored as they are.
record Pool(Victim victim, List<Example> examples, float[] losses) {
  private static final float MEMORY = 0.7f;

  /** Draws with replacement; the share {@code focus} of them in proportion to past loss. */
  List<Gradients.Draw> draw(int count, double focus, RandomGenerator random) {
    double[] cumulative = new double[losses.length];
    Arrays.setAll(cumulative, i -> losses[i]);
    Arrays.parallelPrefix(cumulative, Double::sum);
    List<Gradients.Draw> draws = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int index = random.nextInt(losses.length);
      if (random.nextDouble() < focus) {
        int found =
            Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[losses.length - 1]);
        index = found < 0 ? -found - 1 : found;
      }
      draws.add(new Gradients.Draw(index, examples.get(index), random.nextLong()));
    }
    return draws;
  }

  void remember(Gradients.Result result) {
    int index = result.draw().index();
    losses[index] = MEMORY * losses[index] + (1 - MEMORY) * (float) Math.max(0, result.loss());
  }
}
