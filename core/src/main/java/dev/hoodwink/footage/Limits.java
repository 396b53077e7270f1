package dev.hoodwink.footage;

import dev.hoodwink.support.BadInputException;

/** The largest footage that is read. Larger input is refused before memory is spent on it. */
final class Limits {
  static final int SIDE = 16_384;
  static final int PIXELS = 64_000_000;
  static final int FRAMES = 10_000_000;

  private Limits() {}

  static void requireSize(String name, long width, long height) {
    BadInputException.require(
        width <= SIDE && height <= SIDE && width * height <= PIXELS,
        "%s is %dx%d, past the limit of %d megapixels and %d pixels a side: scale it down",
        name,
        width,
        height,
        PIXELS / 1_000_000,
        SIDE);
  }

  static void requireFrames(String name, long frames) {
    BadInputException.require(
        frames <= FRAMES, "%s is past the limit of %,d frames: cut it into parts", name, FRAMES);
  }
}
