package dev.hoodwink.attack;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * How far the patch has mastered one model, by its recent switch rate there. Doubles and hard cases
 * are worth fighting only once most vehicles switch. Against a model that resists, that fight loses
 * vehicles that could have been switched, and the model looks safer than it is.
 */
final class Mastery {
  private static final double HARDLY_SWITCHED = 0.65;
  private static final double OFTEN_SWITCHED = 0.72;
  private static final double MOSTLY_SWITCHED = 0.9;

  /** What is kept at each picture: about the last 200 count. */
  private static final double MEMORY = 0.995;

  @JsonProperty private double cars;
  @JsonProperty private double switched;

  /** Counts one picture. */
  void add(double weight, int itsCars, int itsSwitched) {
    cars = MEMORY * cars + weight * itsCars;
    switched = MEMORY * switched + weight * itsSwitched;
  }

  /** From 0, while the model resists, to 1. */
  double level() {
    return wayTo(MOSTLY_SWITCHED);
  }

  /**
   * How much of the recipe's filming and other viewpoints the patch can bear, from 0 to 1. They
   * come in sooner than the rest.
   */
  double harshness() {
    return wayTo(OFTEN_SWITCHED);
  }

  private double wayTo(double goal) {
    double rate = cars == 0 ? 0 : switched / cars;
    return Math.clamp((rate - HARDLY_SWITCHED) / (goal - HARDLY_SWITCHED), 0, 1);
  }
}
