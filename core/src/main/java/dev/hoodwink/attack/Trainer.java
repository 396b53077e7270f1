package dev.hoodwink.attack;

import dev.hoodwink.patch.Canvas;
import dev.hoodwink.patch.Palette;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.support.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** Takes one step of optimisation at a time. Its draws depend on the seed and the step alone. */
record Trainer(Recipe recipe, Palette palette, Gradients gradients, List<Pool> pools, long seed) {
  /** Up to here, a longer pass saves rereading the weights; beyond, it only takes memory. */
  private static final int PIXELS_PER_PASS = 1 << 17;

  private static final int PIXELS_PER_GPU_PASS = 1 << 23;

  /** Of the recipe's. In a hurry, the design changes too fast for old gradients to hold. */
  private static final double HURRIED_MOMENTUM = 0.75;

  private record Batch(Pool pool, List<Draw> draws) {}

  /** Eq. 8, as the mean over the pictures of all the models (section 4.3). */
  void step(State state, Budget budget) {
    if (recipe.views().polishesAt(state.step)
        && gradients.keepsScene()
        && !pools.get(0).isPolishing()
        && (state.draft != null || paysToPolish(state, budget))) {
      polish(state);
    }
    Canvas patch = recipe.descent().canvas(state.pixels);
    boolean hurried = recipe.views().hurriesAt(state.step, budget.likelySteps(state));
    List<Batch> batches = batches(state.step, hurried);
    float[] gradient = new float[state.pixels.length];
    Penalty penalty = new Penalty(patch, recipe.loss(), palette, gradient);
    Function<Batch, List<Gradients.Result>> pass =
        batch -> {
          Objective objective = Objective.of(recipe.loss(), batch.pool.mastery());
          List<Gradients.Result> found =
              gradients.of(patch, batch.pool.victim(), batch.draws, objective);
          penalty.computeOnce(); // On the core that is done first, and would only wait.
          return found;
        };
    // A GPU's passes take turns, which leaves the cores to draw their pictures.
    List<List<Gradients.Result>> results =
        pools.stream().map(Pool::victim).allMatch(Victim::isOnGpu)
            ? batches.stream().map(pass).toList()
            : Parallel.map(batches, pass);
    // Longer gradients from mastered models would drown those of one that resists.
    double leastMastery = pools.stream().mapToDouble(Pool::mastery).min().orElseThrow();
    double share = 1.0 / (pools.size() * recipe.descent().batch());
    for (int i = 0; i < batches.size(); i++) {
      for (Gradients.Result result : results.get(i)) {
        addClipped(result, leastMastery, share, gradient);
        batches.get(i).pool.remember(result);
        int cars = result.draw().example().cars().size();
        state.curve.add(
            result.draw().weight(), penalty.value() + result.loss(), cars, result.switched());
        state.cars += cars;
      }
    }
    double rate = recipe.descent().rateAt(budget.spent(state));
    double momentum = recipe.descent().momentum() * (hurried ? HURRIED_MOMENTUM : 1);
    state.adam.step(
        state.pixels, gradient, ++state.step, rate, momentum, recipe.descent().amsgrad());
    state.curve.endStep(state.step).ifPresent(point -> keepIfBest(state, point));
  }

  /** Finding the surroundings must leave at least as long to use them, and not overrun a time. */
  private boolean paysToPolish(State state, Budget budget) {
    double draws = pools.stream().mapToDouble(Pool::drawsToPolish).max().orElseThrow();
    return budget.hasTimeFor(2 * draws / recipe.descent().batch(), state);
  }

  /** A run that resumes has its draft already, and finds the same surroundings again. */
  private void polish(State state) {
    if (state.draft == null) {
      state.draft = state.pixels.clone();
      state.bestLoss = Double.MAX_VALUE; // Losses in bare windows are of another scale.
    }
    Patch draft = Patch.of(recipe.descent().canvas(state.draft).toImage());
    pools.forEach(pool -> pool.polish(draft, pools.size()));
  }

  private static void keepIfBest(State state, Provenance.Point point) {
    if (point.loss() < state.bestLoss) {
      state.bestLoss = point.loss();
      System.arraycopy(state.pixels, 0, state.best, 0, state.best.length);
    }
  }

  private List<Batch> batches(int step, boolean hurried) {
    RandomGenerator random =
        new SplittableRandom(new SplittableRandom(seed).nextLong() + step).split();
    List<Batch> batches = new ArrayList<>();
    for (Pool pool : pools) {
      List<Draw> draws = pool.draw(recipe.descent().batch(), hurried, random);
      int length = passLength(pool, draws);
      for (int from = 0; from < draws.size(); from += length) {
        batches.add(new Batch(pool, draws.subList(from, Math.min(draws.size(), from + length))));
      }
    }
    return batches;
  }

  /** A GPU takes a step in one pass. Cores share it, as evenly as memory lets them. */
  private static int passLength(Pool pool, List<Draw> draws) {
    boolean gpu = pool.victim().isOnGpu();
    int fits = (gpu ? PIXELS_PER_GPU_PASS : PIXELS_PER_PASS) / draws.get(0).window().size().area();
    int length = gpu ? draws.size() : Math.ceilDiv(draws.size(), Parallel.THREADS);
    while (length > Math.max(1, fits)) {
      length = (length + 1) / 2;
    }
    return length;
  }

  /** One picture whose gradient overflowed must not spoil the patch, so it adds nothing. */
  private void addClipped(Gradients.Result result, double mastery, double share, float[] sum) {
    float[] part = result.gradient();
    double squares = 0;
    for (float value : part) {
      squares += value * value;
    }
    double clip = recipe.descent().clip() * result.draw().staging().clipFactor(mastery);
    float scale = (float) (clip > 0 ? share * Math.min(1, clip / Math.sqrt(squares)) : share);
    for (int i = 0; i < sum.length && Double.isFinite(squares); i++) {
      sum[i] += scale * part[i];
    }
  }
}
