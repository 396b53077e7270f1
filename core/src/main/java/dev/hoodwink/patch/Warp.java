package dev.hoodwink.patch;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import java.util.function.Consumer;

/**
 * Lays a tile on a picture, turned and in perspective. With neither, it is an exact paste.
 *
 * @param place of the tile before turning, on whole pixels
 * @param angle in radians
 */
record Warp(Box place, double angle, double perspective) {
  /**
   * Draws the tile, blending its edges.
   *
   * @param onTileGradient is called when the picture's gradient passes back
   */
  void draw(Canvas tile, Canvas picture, Consumer<float[]> onTileGradient) {
    double reach =
        Math.hypot(place.width(), place.height()) / 2 * (Math.abs(angle) + Math.abs(perspective));
    Rect area = place.rounded().grown((int) Math.ceil(reach)).intersection(Rect.of(picture.size()));
    int[] sources = new int[4 * area.size().area()];
    float[] weights = new float[sources.length];
    findTaps(tile, area, sources, weights);
    float[] from = tile.pixels();
    picture.update(
        area,
        pixels -> {
          for (int i = 0; i < pixels.length; i++) {
            float under = pixels[i];
            for (int tap = i / 3 * 4, end = tap + 4; tap < end; tap++) {
              pixels[i] += weights[tap] * (from[sources[tap] + i % 3] - under);
            }
          }
          return pixels;
        });
    picture.onBackward(
        area,
        gradient -> {
          float[] tileGradient = new float[from.length];
          gradient.update(
              area,
              values -> {
                for (int i = 0; i < values.length; i++) {
                  float above = values[i];
                  for (int tap = i / 3 * 4, end = tap + 4; tap < end; tap++) {
                    tileGradient[sources[tap] + i % 3] += weights[tap] * above;
                    values[i] -= weights[tap] * above;
                  }
                }
                return values;
              });
          onTileGradient.accept(tileGradient);
        });
  }

  /** For each pixel of the area, the four nearest of the tile; those outside it weigh nothing. */
  private void findTaps(Canvas tile, Rect area, int[] sources, float[] weights) {
    double cos = Math.cos(angle);
    double sin = Math.sin(angle);
    int tap = 0;
    for (int y = area.y(); y < area.bottom(); y++) {
      for (int x = area.x(); x < area.right(); x++) {
        double dx = x + 0.5 - place.centreX();
        double dy = y + 0.5 - place.centreY();
        double along = cos * dx + sin * dy;
        double down = cos * dy - sin * dx;
        double depth = Math.max(0.1, 1 + perspective * down / place.height());
        double u = along / depth + place.width() / 2 - 0.5;
        double v = down / depth + place.height() / 2 - 0.5;
        for (int corner = 0; corner < 4; corner++, tap++) {
          int column = (int) Math.floor(u) + corner % 2;
          int row = (int) Math.floor(v) + corner / 2;
          if (column >= 0
              && column < tile.size().width()
              && row >= 0
              && row < tile.size().height()) {
            sources[tap] = tile.offset(column, row);
            weights[tap] = (float) ((1 - Math.abs(u - column)) * (1 - Math.abs(v - row)));
          }
        }
      }
    }
  }
}
