package dev.hoodwink.guard;

import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.jspecify.annotations.Nullable;

/**
 * How large an ordinary vehicle looks at each place in the frame. On a flat road, size is linear in
 * the place; roads bend and rise, so each question is answered by a plane through the vehicles that
 * were seen nearby.
 */
final class SizeMap {
  static final int MOST_VEHICLES = 300;
  static final int MOST_FOOTPRINTS = 24;

  /** With fewer, one van could pass for the usual size. */
  static final int ENOUGH_VEHICLES = 5;

  /** In shares of the frame. */
  private static final double REACH = 0.15;

  /** Keeps the plane level in a direction in which the vehicles do not spread. */
  private static final double RIDGE = 1e-4;

  /** How far one ordinary vehicle's size lies from the usual, as a logarithm. */
  private static final double SPREAD = 0.15;

  /** The error of carrying the plane past the nearest vehicle, for each of its own sizes. */
  private static final double DRIFT = 0.04;

  private final List<List<Footprint>> vehicles;

  /**
   * A box against the ordinary vehicles at its place.
   *
   * @param ratio of its size to theirs
   * @param doubt the standard error of the ratio's logarithm
   */
  record Comparison(double ratio, double doubt) {}

  SizeMap(List<List<Footprint>> vehicles) {
    this.vehicles = vehicles;
  }

  /** Empty where the map can say nothing. */
  Optional<Comparison> compare(Footprint asked) {
    if (vehicles.isEmpty()) {
      return Optional.empty();
    }
    double[] plane = fit(asked, null);
    plane = fit(asked, plane);
    double usual = plane[0];
    if (!(usual > 0)) {
      return Optional.empty();
    }
    double witnesses = 0;
    double nearest = Double.MAX_VALUE;
    for (List<Footprint> path : vehicles) {
      double distance = path.stream().mapToDouble(asked::distanceTo).min().orElseThrow();
      witnesses += nearness(distance);
      nearest = Math.min(nearest, distance);
    }
    return Optional.of(
        new Comparison(
            asked.size() / usual,
            Math.hypot(SPREAD / Math.sqrt(witnesses), DRIFT * nearest / usual)));
  }

  /**
   * The usual size at the place, and its slopes across and down. Vehicles far off an earlier plane,
   * such as half-hidden ones, count for little.
   */
  private double[] fit(Footprint at, double @Nullable [] earlier) {
    double[][] normal = new double[3][3];
    double[] moments = new double[3];
    for (List<Footprint> path : vehicles) {
      for (Footprint seen : path) {
        double[] terms = {1, seen.x() - at.x(), seen.y() - at.y()};
        double weight = nearness(seen.distanceTo(at)) / seen.size();
        if (earlier != null) {
          double off =
              (earlier[0] + earlier[1] * terms[1] + earlier[2] * terms[2]) / seen.size() - 1;
          weight /= 1 + off * off / (4 * SPREAD * SPREAD);
        }
        for (int row = 0; row < 3; row++) {
          moments[row] += weight * terms[row] * seen.size();
          for (int column = 0; column < 3; column++) {
            normal[row][column] += weight * terms[row] * terms[column];
          }
        }
      }
    }
    normal[1][1] += RIDGE * normal[0][0];
    normal[2][2] += RIDGE * normal[0][0];
    return new LUDecomposition(MatrixUtils.createRealMatrix(normal), 0)
        .getSolver()
        .solve(MatrixUtils.createRealVector(moments))
        .toArray();
  }

  /** Its long tail lets far vehicles speak where there is no near one. */
  private static double nearness(double distance) {
    double spread = 1 + distance * distance / (REACH * REACH);
    return 1 / (spread * spread);
  }
}
