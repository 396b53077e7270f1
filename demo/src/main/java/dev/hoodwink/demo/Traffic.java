package dev.hoodwink.demo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Vehicles that drive towards the camera, each lane at its own steady speed. */
final class Traffic {
  static final int LANES = 4;
  static final double LANE_WIDTH = 3.4;

  /** Nearer than this, a vehicle's tail has left the frame. */
  private static final double NEAREST = 2;

  private static final double FARTHEST = 300;

  /** A vehicle, and where the middle of its front is on the road. */
  record Placed(int id, int lane, Vehicle vehicle, Vec position) {
    List<Face> faces() {
      return vehicle.faces().stream().map(face -> face.moved(position)).toList();
    }
  }

  private final List<Placed> start = new ArrayList<>();
  private final double[] speeds = new double[LANES];

  /** Enough traffic to last the given time. Lasting longer changes nothing that came before. */
  Traffic(Dice dice, double seconds, double heavyShare) {
    for (int lane = 0; lane < LANES; lane++) {
      Dice own = dice.split();
      speeds[lane] = own.between(9, 13);
      double z = own.between(0, 20);
      for (int id = lane; z < FARTHEST + speeds[lane] * seconds; id += LANES) {
        Vehicle vehicle = Vehicle.random(own, heavyShare);
        start.add(
            new Placed(id, lane, vehicle, new Vec(middleOf(lane) + own.between(-0.3, 0.3), 0, z)));
        z += vehicle.length() + own.between(9, 34);
      }
    }
  }

  static double middleOf(int lane) {
    return (lane - (LANES - 1) / 2.0) * LANE_WIDTH;
  }

  /** The vehicles on the road, ordered so that none hides one that comes after it. */
  List<Placed> at(double seconds, Camera camera) {
    Comparator<Placed> byLane =
        Comparator.comparingDouble(
            placed -> Math.abs(middleOf(placed.lane()) - camera.position().x()));
    return start.stream()
        .map(placed ->
            new Placed(
                placed.id(),
                placed.lane(),
                placed.vehicle(),
                placed.position().minus(new Vec(0, 0, speeds[placed.lane()] * seconds))))
        .filter(placed -> placed.position().z() > NEAREST && placed.position().z() < FARTHEST)
        .sorted(byLane.thenComparingDouble(placed -> placed.position().z()).reversed())
        .toList();
  }
}
