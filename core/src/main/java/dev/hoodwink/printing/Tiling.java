package dev.hoodwink.printing;

import dev.hoodwink.geometry.Box;

/**
 * How a print is spread over sheets. Lengths are in millimetres. Each tile repeats the first {@link
 * #OVERLAP} of the tile to its right and of the one below, to be glued under them.
 */
public record Tiling(PrintSize size, double pageWidth, double pageHeight) {
  public static final double OVERLAP = 10;

  /** Printers leave up to 6.4 mm blank, and the crop marks must still show. */
  static final double MARGIN = 12;

  /** Below the picture: the bottom margin, and room for the ruler and the legend. */
  static final double FOOTER = 40;

  /** A hair too much must not begin another sheet. */
  private static final double SLACK = 1e-6;

  /** Turns the paper whichever way takes fewer sheets. */
  public static Tiling of(PrintSize size, Paper paper) {
    if (paper == Paper.PLOTTER) {
      return new Tiling(
          size,
          Math.max(paper.width(), size.width() + 2 * MARGIN),
          size.height() + MARGIN + FOOTER);
    }
    Tiling upright = new Tiling(size, paper.width(), paper.height());
    Tiling turned = new Tiling(size, paper.height(), paper.width());
    return turned.sheets() < upright.sheets() ? turned : upright;
  }

  public int columns() {
    return count(size.width(), tileWidth());
  }

  public int rows() {
    return count(size.height(), tileHeight());
  }

  public int sheets() {
    return columns() * rows();
  }

  /**
   * The part of the print on a sheet, from its top left corner. Sheets count from 0, row by row.
   */
  Box tile(int sheet) {
    double x = sheet % columns() * (tileWidth() - OVERLAP);
    double y = Math.floorDiv(sheet, columns()) * (tileHeight() - OVERLAP);
    return new Box(
        x, y, Math.min(size.width(), x + tileWidth()), Math.min(size.height(), y + tileHeight()));
  }

  private double tileWidth() {
    return pageWidth - 2 * MARGIN;
  }

  private double tileHeight() {
    return pageHeight - MARGIN - FOOTER;
  }

  private static int count(double length, double tile) {
    return (int) Math.max(1, Math.ceil((length - OVERLAP) / (tile - OVERLAP) - SLACK));
  }
}
