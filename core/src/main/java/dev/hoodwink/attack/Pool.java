package dev.hoodwink.attack;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import dev.hoodwink.patch.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** One model's examples, and how hard each was when last seen. */
final class Pool {
  private static final float MEMORY = 0.7f;

  private final Victim victim;
  private final List<Example> examples;
  private final Views views;
  private final float[] losses;
  private final Mastery mastery;
  private final List<Size> sizes;

  /** Empty until polishing begins. */
  private Map<Integer, Surroundings> backdrops = Map.of();

  /** The losses and the mastery are updated in place. */
  Pool(Victim victim, List<Example> examples, Views views, float[] losses, Mastery mastery) {
    this.victim = victim;
    this.examples = examples;
    this.views = views;
    this.losses = losses;
    this.mastery = mastery;
    this.sizes =
        examples.stream()
            .map(one -> views.sizeFor(one, victim.detector().info().resizing()))
            .toList();
  }

  Victim victim() {
    return victim;
  }

  double mastery() {
    return mastery.level();
  }

  boolean isPolishing() {
    return !backdrops.isEmpty();
  }

  /** How many draws take the arithmetic of {@link #polish}, which runs each frame forward once. */
  double drawsToPolish() {
    double frames =
        examples.stream()
            .map(Example::input)
            .distinct()
            .mapToDouble(input -> input.size().area())
            .sum();
    return frames / (2 * sizes.stream().mapToInt(Size::area).average().orElseThrow());
  }

  /** From now on, most windows see their {@link Backdrops}. */
  void polish(Patch draft, int models) {
    List<Rect> windows = IntStream.range(0, examples.size()).mapToObj(this::aligned).toList();
    backdrops =
        Backdrops.of(
            victim.detector().windowed(views.precision()), examples, windows, draft, models);
  }

  /**
   * Draws with replacement; up to the share {@code focus} of the chance goes by past loss. All
   * draws have the window size of the first, so that they batch and the cores finish together.
   *
   * @param hurried as {@link Views#hurriesAt}
   */
  List<Draw> draw(int count, boolean hurried, RandomGenerator random) {
    // Every model resists at first, so a run with time to spare judges none before polishing.
    double harshness = isPolishing() || hurried ? mastery.harshness() : 1;
    Staging staging = staging(random);
    IntPredicate usable = i -> staging != Staging.IN_FRAME || backdrops.containsKey(i);
    double focus = views.focus() * mastery();
    double mean =
        IntStream.range(0, losses.length)
            .filter(usable)
            .mapToDouble(i -> losses[i])
            .average()
            .orElseThrow();
    IntToDoubleFunction chance =
        i -> usable.test(i) ? (1 - focus) * mean + focus * losses[i] + Double.MIN_NORMAL : 0;
    Size size = sizes.get(pick(cumulative(chance), random));
    double[] alike = cumulative(i -> sizes.get(i).equals(size) ? chance.applyAsDouble(i) : 0);
    List<Draw> draws = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int index = pick(alike, random);
      Example example = examples.get(index);
      draws.add(
          new Draw(
              index,
              example,
              staging,
              switch (staging) {
                case BARE -> Views.jittered(example, size, random);
                case IN_FRAME -> aligned(index);
                case ELSEWHERE -> Rect.of(size);
              },
              staging == Staging.IN_FRAME ? backdrops.get(index) : null,
              random.nextLong(),
              (mean + Double.MIN_NORMAL) / chance.applyAsDouble(index),
              harshness));
    }
    return draws;
  }

  void remember(Gradients.Result result) {
    Draw draw = result.draw();
    mastery.add(draw.weight(), draw.example().cars().size(), result.switched());
    if (draw.staging() != Staging.ELSEWHERE) {
      losses[draw.index()] =
          MEMORY * losses[draw.index()] + (1 - MEMORY) * (float) Math.max(0, result.loss());
    }
  }

  private Staging staging(RandomGenerator random) {
    if (!isPolishing()) {
      return Staging.BARE;
    }
    return random.nextDouble() < views.elsewhere() * mastery.harshness()
        ? Staging.ELSEWHERE
        : Staging.IN_FRAME;
  }

  private Rect aligned(int index) {
    return Views.aligned(
        examples.get(index), sizes.get(index), victim.detector().info().resizing().stride());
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
