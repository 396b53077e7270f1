package dev.hoodwink.demo;

import dev.hoodwink.geometry.Size;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;

/**
 * A pinhole camera above the road, facing the oncoming traffic.
 *
 * @param pitch below the horizon
 * @param yaw to the right of the road's direction
 * @param focalLength in pixels
 */
record Camera(Vec position, Angle pitch, Angle yaw, double focalLength) {
  static final Size FRAME = new Size(640, 360);

  record Angle(double sin, double cos) {
    static Angle of(double radians) {
      return new Angle(Math.sin(radians), Math.cos(radians));
    }
  }

  static Camera random(Dice dice) {
    double x = dice.between(-4, 4);
    return new Camera(
        new Vec(x, dice.between(5.8, 8.2), 0),
        Angle.of(Math.toRadians(dice.between(9.5, 15))),
        Angle.of(-x / 35 + dice.between(-0.03, 0.03)),
        dice.between(640, 860));
  }

  Point2D project(Vec point) {
    Vec ray = point.minus(position);
    double right = ray.x() * yaw.cos() - ray.z() * yaw.sin();
    double ahead = ray.x() * yaw.sin() + ray.z() * yaw.cos();
    double up = ray.y() * pitch.cos() + ahead * pitch.sin();
    double scale = focalLength / (ahead * pitch.cos() - ray.y() * pitch.sin());
    return new Point2D.Double(
        FRAME.width() / 2.0 + scale * right, FRAME.height() / 2.0 - scale * up);
  }

  Path2D outline(List<Vec> corners) {
    Path2D path = new Path2D.Double();
    Point2D last = project(corners.getLast());
    path.moveTo(last.getX(), last.getY());
    corners.stream().map(this::project).forEach(point -> path.lineTo(point.getX(), point.getY()));
    return path;
  }

  /** The row of the horizon. */
  double horizon() {
    return FRAME.height() / 2.0 - focalLength * pitch.sin() / pitch.cos();
  }

  boolean sees(Face face) {
    return face.normal().dot(position.minus(face.corners().get(0))) > 0;
  }
}
