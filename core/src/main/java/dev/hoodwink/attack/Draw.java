package dev.hoodwink.attack;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One example, chosen for a step.
 *
 * @param index its place in its pool
 * @param surroundings null unless it is staged {@link Staging#IN_FRAME}
 * @param seed of its random conditions
 * @param weight undoes the preference for hard examples, so that reported means are of all
 * @param harshness as {@link Mastery#harshness}
 */
record Draw(
    int index,
    Example example,
    Staging staging,
    Rect window,
    @Nullable Surroundings surroundings,
    long seed,
    double weight,
    double harshness) {

  /** The example to cut the window from. */
  Example staged(RandomGenerator random) {
    return staging == Staging.ELSEWHERE ? Viewpoint.of(example, window.size(), random) : example;
  }
}
