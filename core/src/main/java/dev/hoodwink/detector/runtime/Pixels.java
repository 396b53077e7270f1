package dev.hoodwink.detector.runtime;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;

/** The numbers in which a network takes a picture. */
enum Pixels {
  /** Red, green and blue from 0 to 1. */
  UNIT_RGB,
  /** Blue, green and red from 0 to 255. */
  LEVELS_BGR,
  /** The same, less the means that Detectron subtracts, and padded with zeros. */
  CENTRED_BGR;

  private static final float[] MEANS = {102.9801f, 115.9465f, 122.7717f};

  /** The three planes of an input, of which the frame fills this part. */
  float[] planes(Image input, Rect picture) {
    Rect filled = this == CENTRED_BGR ? picture : Rect.of(input.size());
    float[] planes = new float[3 * input.size().area()];
    byte[] rgb = input.rgb();
    float range = this == UNIT_RGB ? 255 : 1;
    for (int plane = 0; plane < 3; plane++) {
      int channel = this == UNIT_RGB ? plane : 2 - plane;
      float mean = this == CENTRED_BGR ? MEANS[plane] : 0;
      for (int y = filled.y(); y < filled.bottom(); y++) {
        int row = (plane * input.height() + y) * input.width();
        for (int x = filled.x(); x < filled.right(); x++) {
          planes[row + x] = (rgb[input.offset(x, y) + channel] & 0xff) / range - mean;
        }
      }
    }
    return planes;
  }
}
