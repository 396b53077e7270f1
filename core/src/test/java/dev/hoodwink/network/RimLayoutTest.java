package dev.hoodwink.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both number formats, whichever this processor's networks use. */
class RimLayoutTest {
  private static final Size LARGER = new Size(5, 4);
  private static final Size WINDOW = new Size(3, 3);
  private static final int CHANNELS = 2;

  @ParameterizedTest
  @ValueSource(ints = {Short.BYTES, Float.BYTES})
  void copiesTheRimFromALargerMapAndLeavesTheInside(int bytes) {
    ByteBuffer larger = map(LARGER, bytes);
    for (int i = 0; i < CHANNELS * LARGER.area(); i++) {
      larger.putShort(upperHalf(i, bytes), (short) (Float.floatToIntBits(-i) >> Short.SIZE));
    }
    RimLayout layout = new RimLayout(new Op.Rim(1, 1), WINDOW, CHANNELS);
    ByteBuffer window = map(WINDOW, bytes);

    // A picture's part of a batch is a slice, which forgets its byte order.
    layout.write(layout.read(larger.slice(), LARGER, 2, 1), window.slice());

    assertThat(
            IntStream.range(0, CHANNELS * WINDOW.area())
                .map(i ->
                    (int)
                        -Float.intBitsToFloat(window.getShort(upperHalf(i, bytes)) << Short.SIZE)))
        .containsExactly(14, 15, 16, 17, 18, 19, 24, 25, 0, 0, 28, 29, 34, 35, 36, 37, 38, 39);
  }

  private static ByteBuffer map(Size size, int bytes) {
    return ByteBuffer.allocate(bytes * CHANNELS * size.area()).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static int upperHalf(int value, int bytes) {
    return (value + 1) * bytes - Short.BYTES;
  }
}
