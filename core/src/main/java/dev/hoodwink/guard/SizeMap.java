package dev.hoodwink.guard;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.Collections;
import java.util.Comparator;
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
  private static final double RIDGE = 2e-5;

  /** How far one ordinary vehicle's size lies from the usual, as a logarithm. */
  private static final double SPREAD = 0.15;

  /** The error of carrying the plane past the nearest vehicle, for each of its own sizes. */
  private static final double DRIFT = 0.04;

  private static final double WORST_MISS = 0.6;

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

  /** A box's size over the usual one at its place, less the doubt; 1 where nothing is known. */
  double leastRatio(Box box, Size frame) {
    return compare(Footprint.of(box, frame))
        .map(size -> size.ratio() * Math.exp(-size.doubt()))
        .orElse(1.0);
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
    double squares = 0;
    double nearest = Double.MAX_VALUE;
    for (List<Footprint> path : vehicles) {
      Footprint closest = Collections.min(path, Comparator.comparingDouble(asked::distanceTo));
      double distance = closest.distanceTo(asked);
      double off = Math.min(WORST_MISS, Math.abs(miss(plane, asked, closest)));
      witnesses += nearness(distance);
      squares += nearness(distance) * off * off;
      nearest = Math.min(nearest, distance);
    }
    // Where sizes scatter more than vehicles differ, as on a crest, the plane is a poor guide.
    double scatter = Math.max(0, squares / witnesses - SPREAD * SPREAD);
    double drift = DRIFT * nearest / usual;
    return Optional.of(
        new Comparison(
            asked.size() / usual,
            Math.sqrt(SPREAD * SPREAD / witnesses + scatter + drift * drift)));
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
          double off = miss(earlier, at, seen);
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

  /** By what share of a footprint's size a plane round the origin misses it. */
  private static double miss(double[] plane, Footprint origin, Footprint seen) {
    double size =
        plane[0] + plane[1] * (seen.x() - origin.x()) + plane[2] * (seen.y() - origin.y());
    return size / seen.size() - 1;
  }

  /** Its long tail lets far vehicles speak where there is no near one. */
  private static double nearness(double distance) {
    double spread = 1 + distance * distance / (REACH * REACH);
    return 1 / (spread * spread);
  }
}
