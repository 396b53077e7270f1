package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Where the rim lies in one picture's map, whatever the number format.
 *
 * @param size of the map with its rim
 */
record RimLayout(Op.Rim rim, Size size, int channels) {
  /** Takes a stretch of one row, and the number of the rim's cells that came before it. */
  private interface Stretch {
    void take(int x, int y, int cells, int earlier);
  }

  long values() {
    return (long) cells() * channels;
  }

  /** The rim of this layout, with its corner at a cell of a larger map. */
  byte[] read(ByteBuffer map, Size larger, int left, int top) {
    int cell = map.capacity() / larger.area();
    byte[] values = new byte[cell * cells()];
    forEach((x, y, cells, earlier) ->
        map.get(
            cell * ((top + y) * larger.width() + left + x), values, cell * earlier, cell * cells));
    return values;
  }

  void write(byte[] values, ByteBuffer map) {
    int cell = map.capacity() / size.area();
    forEach((x, y, cells, earlier) ->
        map.put(cell * (y * size.width() + x), values, cell * earlier, cell * cells));
  }

  void fill(ByteBuffer map, byte value) {
    byte[] values = new byte[map.capacity() / size.area() * cells()];
    Arrays.fill(values, value);
    write(values, map);
  }

  private int cells() {
    return size.area() - (size.width() - rim.both()) * (size.height() - rim.both());
  }

  private void forEach(Stretch stretch) {
    int earlier = 0;
    for (int y = 0; y < size.height(); y++) {
      boolean whole = y < rim.before() || y >= size.height() - rim.after();
      int first = whole ? size.width() - rim.after() : rim.before();
      stretch.take(0, y, first, earlier);
      stretch.take(size.width() - rim.after(), y, rim.after(), earlier + first);
      earlier += first + rim.after();
    }
  }
}
