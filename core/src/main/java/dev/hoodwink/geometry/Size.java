package dev.hoodwink.geometry;

/** A width and a height in pixels. */
public record Size(int width, int height) {
  public int area() {
    return width * height;
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
