package dev.hoodwink.detector.onnx;

import dev.hoodwink.support.BadInputException;

/** The file may be sound, but it is not a network that the graph can hold. */
public final class Untrainable extends BadInputException {
  Untrainable(String reason) {
    super(reason);
  }

  static void unless(boolean condition, String reason) {
    if (!condition) {
      throw new Untrainable(reason);
    }
  }
}
