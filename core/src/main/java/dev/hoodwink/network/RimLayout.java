package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;

/**
 * Where the rim lies in one picture's map of float32 or bfloat16. Outside the map its values are
 * bfloat16, since rims take most of training's memory.
 *
 * @param size of the map with its rim
 */
record RimLayout(Op.Rim rim, Size size, int channels) {
  /** Takes a stretch of one row: where it starts in the map and in the rim, and its length. */
  private interface Stretch {
    void take(int inMap, int inRim, int length);
  }

  int values() {
    return channels * (size.area() - (size.width() - rim.both()) * (size.height() - rim.both()));
  }

  /** The rim of this layout, with its corner at a cell of a larger map. */
  short[] read(ByteBuffer map, Size larger, int left, int top) {
    short[] values = new short[values()];
    map.order(ByteOrder.nativeOrder());
    int corner = channels * (top * larger.width() + left);
    if (isBfloat16(map, larger)) {
      ShortBuffer same = map.asShortBuffer();
      forEach(larger, (inMap, inRim, length) -> same.get(corner + inMap, values, inRim, length));
    } else {
      IntBuffer floats = map.asIntBuffer();
      forEach(
          larger,
          (inMap, inRim, length) -> {
            for (int i = 0; i < length; i++) {
              values[inRim + i] = rounded(floats.get(corner + inMap + i));
            }
          });
    }
    return values;
  }

  void write(short[] values, ByteBuffer map) {
    map.order(ByteOrder.nativeOrder());
    if (isBfloat16(map, size)) {
      ShortBuffer same = map.asShortBuffer();
      forEach(size, (inMap, inRim, length) -> same.put(inMap, values, inRim, length));
    } else {
      IntBuffer floats = map.asIntBuffer();
      forEach(
          size,
          (inMap, inRim, length) -> {
            for (int i = 0; i < length; i++) {
              floats.put(inMap + i, values[inRim + i] << Short.SIZE);
            }
          });
    }
  }

  void fill(ByteBuffer map, float value) {
    short[] values = new short[values()];
    Arrays.fill(values, rounded(Float.floatToRawIntBits(value)));
    write(values, map);
  }

  /** A bfloat16 is the upper half of a float32. */
  private static short rounded(int float32) {
    return (short) ((float32 + (1 << (Short.SIZE - 1))) >> Short.SIZE);
  }

  private boolean isBfloat16(ByteBuffer map, Size itsSize) {
    return map.capacity() == Short.BYTES * channels * itsSize.area();
  }

  private void forEach(Size map, Stretch stretch) {
    int inRim = 0;
    int last = channels * rim.after();
    int beforeLast = channels * size.width() - last;
    for (int y = 0; y < size.height(); y++) {
      boolean whole = y < rim.before() || y >= size.height() - rim.after();
      int first = whole ? beforeLast : channels * rim.before();
      int row = channels * y * map.width();
      stretch.take(row, inRim, first);
      stretch.take(row + beforeLast, inRim + first, last);
      inRim += first + last;
    }
  }
}
