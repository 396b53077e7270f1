package dev.hoodwink.detector.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The floating-point formats in which weights are stored, all little-endian. */
public enum Floats {
  HALF(2),
  BRAIN(2),
  SINGLE(4),
  DOUBLE(8);

  private final int bytes;

  Floats(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }

  /** All that remains of the buffer, as float32. */
  public float[] widen(ByteBuffer stored) {
    ByteBuffer data = stored.slice().order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[data.remaining() / bytes];
    if (this == SINGLE) {
      data.asFloatBuffer().get(values);
    } else if (this == DOUBLE) {
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) data.getDouble();
      }
    } else {
      short[] bits = new short[values.length];
      data.asShortBuffer().get(bits);
      for (int i = 0; i < values.length; i++) {
        values[i] = widen(bits[i]);
      }
    }
    return values;
  }

  /** One value of a 16-bit format. */
  public float widen(short bits) {
    if (this == BRAIN) {
      return Float.intBitsToFloat(bits << 16);
    }
    int magnitude = bits & 0x7fff;
    float value =
        magnitude < 0x400
            ? magnitude * 0x1p-24f
            : Float.intBitsToFloat(
                (magnitude << 13) + (magnitude < 0x7c00 ? 112 << 23 : 224 << 23));
    return Float.intBitsToFloat(Float.floatToRawIntBits(value) | (bits & 0x8000) << 16);
  }
}
