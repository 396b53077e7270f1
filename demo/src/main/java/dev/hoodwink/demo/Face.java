package dev.hoodwink.demo;

import java.awt.Color;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A flat piece of surface. Seen from outside, its corners run anticlockwise from the bottom left.
 *
 * @param gloss from 0 for matt to 1 for glass
 */
record Face(List<Vec> corners, Color colour, double gloss) {
  static final double PAINT = 0.45;

  private static final int OVAL_CORNERS = 12;

  static Face painted(Color colour, Vec... corners) {
    return new Face(List.of(corners), colour, PAINT);
  }

  /** A level rectangle, seen from above. */
  static Face level(Color colour, double left, double right, double y, double near, double far) {
    return painted(
        colour,
        new Vec(left, y, near),
        new Vec(right, y, near),
        new Vec(right, y, far),
        new Vec(left, y, far));
  }

  Vec normal() {
    Vec first = corners.get(0);
    return corners.getLast().minus(first).cross(corners.get(1).minus(first)).unit();
  }

  /** The middle of the edge that begins at a corner. */
  Vec middleOfEdge(int corner) {
    return corners.get(corner).towards(corners.get((corner + 1) % corners.size()), 0.5);
  }

  /** A point of a four-cornered face, by its shares of the way across and up. */
  Vec at(double across, double up) {
    return corners
        .get(0)
        .towards(corners.get(1), across)
        .towards(corners.get(3).towards(corners.get(2), across), up);
  }

  Face panel(double left, double bottom, double right, double top, Color paint) {
    return painted(paint, at(left, bottom), at(right, bottom), at(right, top), at(left, top));
  }

  Face oval(double left, double bottom, double right, double top, Color paint) {
    Face frame = panel(left, bottom, right, top, paint);
    return painted(
        paint,
        IntStream.range(0, OVAL_CORNERS)
            .mapToDouble(corner -> (2 * corner - 1) * Math.PI / OVAL_CORNERS)
            .mapToObj(angle -> frame.at((1 + Math.sin(angle)) / 2, (1 - Math.cos(angle)) / 2))
            .toArray(Vec[]::new));
  }

  Face withGloss(double newGloss) {
    return new Face(corners, colour, newGloss);
  }

  Face moved(Vec by) {
    return new Face(corners.stream().map(by::plus).toList(), colour, gloss);
  }

  /** Its twin on the vehicle's other side. */
  Face mirrored() {
    int count = corners.size();
    List<Vec> twin =
        IntStream.range(0, count)
            .mapToObj(i -> corners.get((count + 1 - i) % count).mirrored())
            .toList();
    return new Face(twin, colour, gloss);
  }
}
