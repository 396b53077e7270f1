package dev.hoodwink.guard;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.patch.Canvas;

/**
 * Keeps a patch's colours on one line, where {@link Texture} finds nothing motley. Steps between
 * red and green stay free, as do those of brightness.
 */
final class HueLoss {
  private HueLoss() {}

  /** The mean square of blue against yellow in the area, weighted. Records its gradient. */
  static double of(Canvas canvas, Box patch, double weight) {
    Rect area = patch.rounded().intersection(Rect.of(canvas.size()));
    if (area.isEmpty()) {
      return 0;
    }
    double share = weight / area.size().area();
    float[] slopes = new float[3 * area.size().area()];
    float[] pixels = canvas.pixels();
    double loss = 0;
    for (int i = 0; i < slopes.length; i += 3) {
      int at = canvas.offset(area.x() + i / 3 % area.width(), area.y() + i / 3 / area.width());
      float blue = pixels[at + 2] - (pixels[at] + pixels[at + 1]) / 2;
      loss += share * blue * blue;
      slopes[i] = (float) (-share * blue);
      slopes[i + 1] = slopes[i];
      slopes[i + 2] = -2 * slopes[i];
    }
    canvas.onBackward(gradient -> gradient.update(area, values -> sum(values, slopes)));
    return loss;
  }

  private static float[] sum(float[] values, float[] more) {
    for (int i = 0; i < values.length; i++) {
      values[i] += more[i];
    }
    return values;
  }
}
