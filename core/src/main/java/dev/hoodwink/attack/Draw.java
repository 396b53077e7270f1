package dev.hoodwink.attack;

import dev.hoodwink.geometry.Rect;

/**
 * One example, chosen for a step.
 *
 * @param index its place in its pool
 * @param seed of its random conditions
 * @param weight undoes the preference for hard examples, so that reported means are of all
 */
record Draw(int index, Example example, Rect window, long seed, double weight) {}
