package dev.hoodwink.guard;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.patch.Canvas;

/** Drains a patch of colour, so that {@link Texture} finds it neither motley nor easy to place. */
final class ColourLoss {
  private ColourLoss() {}

  /** The mean squared distance of the area's pixels from grey, weighted. Records its gradient. */
  static double of(Canvas canvas, Box patch, double weight) {
    Rect area = patch.rounded().intersection(Rect.of(canvas.size()));
    if (area.isEmpty()) {
      return 0;
    }
    double share = weight / area.size().area();
    float[] slopes = new float[3 * area.size().area()];
    float[] pixels = canvas.pixels();
    double loss = 0;
    for (int i = 0; i < area.size().area(); i++) {
      int at = canvas.offset(area.x() + i % area.width(), area.y() + i / area.width());
      float grey = (pixels[at] + pixels[at + 1] + pixels[at + 2]) / 3;
      for (int channel = 0; channel < 3; channel++) {
        float tint = pixels[at + channel] - grey;
        loss += share * tint * tint;
        slopes[3 * i + channel] = (float) (2 * share * tint);
      }
    }
    canvas.onBackward(area, gradient -> gradient.update(area, values -> sum(values, slopes)));
    return loss;
  }

  private static float[] sum(float[] values, float[] more) {
    for (int i = 0; i < values.length; i++) {
      values[i] += more[i];
    }
    return values;
  }
}
