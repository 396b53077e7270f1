package dev.hoodwink.printing;

import java.util.Locale;

/** What a patch is printed on. */
public enum Paper {
  A4(210, 297),
  A3(297, 420),
  A2(420, 594),
  A1(594, 841),
  A0(841, 1189),
  LETTER(215.9, 279.4),
  LEGAL(215.9, 355.6),
  TABLOID(279.4, 431.8),
  /** One sheet that is as large as the print needs, and no smaller than this. */
  PLOTTER(210, 0);

  private final double width;
  private final double height;

  Paper(double width, double height) {
    this.width = width;
    this.height = height;
  }

  /** Upright, in millimetres. */
  double width() {
    return width;
  }

  double height() {
    return height;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
