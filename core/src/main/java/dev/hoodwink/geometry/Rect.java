package dev.hoodwink.geometry;

/** A rectangle of whole pixels. */
public record Rect(int x, int y, int width, int height) {
  public static Rect of(Size size) {
    return new Rect(0, 0, size.width(), size.height());
  }

  /** The first column past the rectangle. */
  public int right() {
    return x + width;
  }

  /** The first row past the rectangle. */
  public int bottom() {
    return y + height;
  }

  public Size size() {
    return new Size(width, height);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** The common part, which may be empty. */
  public Rect intersection(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(0, Math.min(right(), other.right()) - left),
        Math.max(0, Math.min(bottom(), other.bottom()) - top));
  }

  /** The smallest rectangle that holds both; an empty one adds nothing. */
  public Rect union(Rect other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public Rect grown(int margin) {
    return new Rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Box box() {
    return new Box(x, y, right(), bottom());
  }
}
