package dev.hoodwink.guard;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;

/**
 * The busiest band across a vehicle, where a patch would be.
 *
 * @param centre of the band, as a share of the box's height from its top
 * @param motley how much the hue varies in it from cell to cell, in grey levels. Paintwork has one
 *     colour, so its edges all run along one line in colour space; only the spread across that line
 *     counts.
 */
record Texture(double centre, double motley) {
  /** The box is averaged down to this many cells a side, so distance matters little. */
  private static final int CELLS = 20;

  private static final int BAND_ROWS = 6;
  private static final int MARGIN_COLUMNS = 3;

  /**
   * Clean vehicles have strong edges of brightness too, so these count for less than colour. Most
   * of them are level, as those of windows and bumpers are, so only steps across count.
   */
  private static final double BRIGHTNESS_WEIGHT = 0.4;

  /** Sums over the steps between neighbouring cells. */
  private static final class Steps {
    private double energy;
    private double redSquares;
    private double blueSquares;
    private double products;
    private int count;

    void add(byte[] rgb, int from, int to, double brightnessWeight) {
      int red = (rgb[to] & 0xff) - (rgb[from] & 0xff);
      int green = (rgb[to + 1] & 0xff) - (rgb[from + 1] & 0xff);
      int blue = (rgb[to + 2] & 0xff) - (rgb[from + 2] & 0xff);
      double redGreen = (red - green) / Math.sqrt(2);
      double blueYellow = (2 * blue - red - green) / Math.sqrt(6);
      energy +=
          Math.sqrt(redGreen * redGreen + blueYellow * blueYellow)
              + brightnessWeight * Math.abs(red + green + blue) / Math.sqrt(3);
      redSquares += redGreen * redGreen;
      blueSquares += blueYellow * blueYellow;
      products += redGreen * blueYellow;
      count++;
    }

    /** The root of the lesser eigenvalue of the colour steps' covariance. */
    double motley() {
      double lesser =
          (redSquares + blueSquares) / 2 - Math.hypot((redSquares - blueSquares) / 2, products);
      return Math.sqrt(Math.max(0, lesser) / count);
    }
  }

  static Texture of(Image picture, Box vehicle) {
    Image cells = new Crop(vehicle, new Size(CELLS, CELLS)).of(picture);
    Texture busiest = new Texture(0.5, 0);
    double most = 0;
    for (int top = 0; top + BAND_ROWS <= CELLS; top++) {
      Steps steps = new Steps();
      for (int y = top; y < top + BAND_ROWS; y++) {
        for (int x = MARGIN_COLUMNS; x < CELLS - MARGIN_COLUMNS; x++) {
          steps.add(cells.rgb(), cells.offset(x, y), cells.offset(x + 1, y), BRIGHTNESS_WEIGHT);
          if (y > top) {
            steps.add(cells.rgb(), cells.offset(x, y), cells.offset(x, y - 1), 0);
          }
        }
      }
      if (steps.energy > most) {
        most = steps.energy;
        busiest = new Texture((top + BAND_ROWS / 2.0) / CELLS, steps.motley());
      }
    }
    return busiest;
  }
}
