package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;

/**
 * How a square kernel slides over a map: its side, its step, and the padding at top and left and at
 * bottom and right.
 */
public record Window(int size, int stride, int padBefore, int padAfter) {
  private static final int LARGEST = 64;

  /** Sees each cell alone. */
  static final Window CELL = padded(1, 1, 0);

  public Window {
    BadInputException.require(
        size >= 1
            && size <= LARGEST
            && stride >= 1
            && stride <= LARGEST
            && padBefore >= 0
            && padBefore < size
            && padAfter >= 0
            && padAfter < size,
        "a kernel of size %d, stride %d and padding %d, %d is not supported",
        size,
        stride,
        padBefore,
        padAfter);
  }

  public static Window padded(int size, int stride, int padding) {
    return new Window(size, stride, padding, padding);
  }

  Window unpadded() {
    return padded(size, stride, 0);
  }

  /** The number of positions along a side of this length. */
  public int positions(int length) {
    return Math.floorDiv(length + padBefore + padAfter - size, stride) + 1;
  }
}
