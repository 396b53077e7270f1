package dev.hoodwink.demo;

import java.util.List;

/**
 * A vehicle whose front is at z = 0 and whose middle is at x = 0.
 *
 * @param faces in the order in which to paint them
 * @param hood its four corners, or none where the front is flat
 */
record Vehicle(String label, List<Face> faces, List<Vec> hood, double halfWidth, double length) {
  static final List<String> LABELS = List.of("car", "bus", "truck");

  static Vehicle random(Dice dice, double heavyShare) {
    if (!dice.chance(heavyShare)) {
      return Cars.random(dice);
    }
    return dice.chance(0.55) ? HeavyVehicles.bus(dice) : HeavyVehicles.truck(dice);
  }
}
