package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import java.time.Duration;

/** How long to optimise: until either limit is reached. */
record Budget(int steps, double seconds) {
  /** Steps a second with YOLOv5s on two cores. */
  private static final double BFLOAT16_PACE = 40;

  private static final double FLOAT32_PACE = 12;

  static Budget ofSteps(int steps) {
    require(steps >= 1, "steps must be at least 1, not %d", steps);
    return new Budget(steps, Double.MAX_VALUE);
  }

  static Budget ofTime(Duration time) {
    require(!time.isNegative() && !time.isZero(), "the time must be more than 0 seconds");
    return new Budget(Integer.MAX_VALUE, time.getSeconds() + time.getNano() / 1e9);
  }

  /** The share that is spent; 1 or more at the end. */
  double spent(State state) {
    return steps == Integer.MAX_VALUE ? state.seconds / seconds : (double) state.step / steps;
  }

  /** Whether the seconds that are left hold this many steps, at the pace so far. */
  boolean hasTimeFor(double moreSteps, State state) {
    return moreSteps * state.seconds <= (seconds - state.seconds) * state.step;
  }

  /** A guess before the first step. It asks no clock, so a run that resumes makes the same one. */
  double likelySteps(boolean bfloat16) {
    return Math.min(steps, seconds * (bfloat16 ? BFLOAT16_PACE : FLOAT32_PACE));
  }

  /** At the pace so far. */
  double likelySteps(State state) {
    return Math.min(steps, seconds * (state.step + 1) / state.seconds);
  }

  /** In steps, or else in whole seconds. */
  long units() {
    return steps == Integer.MAX_VALUE ? (long) Math.ceil(seconds) : steps;
  }
}
