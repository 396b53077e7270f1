package dev.hoodwink.attack;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import org.jspecify.annotations.Nullable;

/**
 * One example, chosen for a step.
 *
 * @param index its place in its pool
 * @param surroundings null for a bare window
 * @param seed of its random conditions
 * @param weight undoes the preference for hard examples, so that reported means are of all
 */
record Draw(
    int index,
    Example example,
    Rect window,
    @Nullable Surroundings surroundings,
    long seed,
    double weight) {}
