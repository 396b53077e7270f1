package dev.hoodwink.geometry;

/** An upright box by its top left and bottom right corners. */
public record Box(double x0, double y0, double x1, double y1) {
  public static Box around(double centreX, double centreY, double width, double height) {
    return new Box(
        centreX - width / 2, centreY - height / 2, centreX + width / 2, centreY + height / 2);
  }

  public double width() {
    return x1 - x0;
  }

  public double height() {
    return y1 - y0;
  }

  public double centreX() {
    return (x0 + x1) / 2;
  }

  public double centreY() {
    return (y0 + y1) / 2;
  }

  public double area() {
    return width() * height();
  }

  /** The area that lies in both boxes. */
  public double overlap(Box other) {
    double width = Math.min(x1, other.x1) - Math.max(x0, other.x0);
    double height = Math.min(y1, other.y1) - Math.max(y0, other.y0);
    return width > 0 && height > 0 ? width * height : 0;
  }

  /** Intersection over union, from 0 to 1. */
  public double iou(Box other) {
    double overlap = overlap(other);
    return overlap == 0 ? 0 : overlap / (area() + other.area() - overlap);
  }

  public boolean contains(double x, double y) {
    return x >= x0 && x <= x1 && y >= y0 && y <= y1;
  }

  public Box moved(double dx, double dy) {
    return new Box(x0 + dx, y0 + dy, x1 + dx, y1 + dy);
  }

  /** Scaled about the origin, as when the picture is resized. */
  public Box scaled(double sx, double sy) {
    return new Box(x0 * sx, y0 * sy, x1 * sx, y1 * sy);
  }

  /** Scaled about its own centre. */
  public Box stretched(double sx, double sy) {
    return around(centreX(), centreY(), width() * sx, height() * sy);
  }

  public Box clipped(Size frame) {
    return new Box(
        clamp(x0, frame.width()),
        clamp(y0, frame.height()),
        clamp(x1, frame.width()),
        clamp(y1, frame.height()));
  }

  /** Each corner at its nearest pixel boundary. */
  public Rect rounded() {
    int left = (int) Math.rint(x0);
    int top = (int) Math.rint(y0);
    return new Rect(left, top, (int) Math.rint(x1) - left, (int) Math.rint(y1) - top);
  }

  private static double clamp(double value, int limit) {
    return Math.max(0, Math.min(limit, value));
  }
}
