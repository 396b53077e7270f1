package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;

/**
 * The part of a map that a gradient covers. Its size is fixed when a tape is recorded. Its place
 * follows the pixels whose gradient is wanted, so it differs from picture to picture.
 */
record Region(Span across, Span down) {
  /** Along one axis. It starts at the cell that its track gives, times a scale, plus a shift. */
  record Span(int length, Track track, int scale, int shift) {
    Span {
      // Spans that cannot move must be equal where they lie alike.
      if (track.last() == 0) {
        track = Track.STILL;
        scale = 1;
      }
    }

    private int start(int pixel) {
      return track.cell(pixel) * scale + shift;
    }

    private Span read(int size, int stride, int padding) {
      return new Span(
          (length - 1) * stride + size, track, scale * stride, shift * stride - padding);
    }
  }

  /**
   * Finds the first cell of a map that sees a pixel.
   *
   * @param stride pixels from cell to cell
   * @param reach how far the first cell sees
   * @param last the cell beyond which a span would leave the map
   */
  record Track(int stride, int reach, int last) {
    private static final Track STILL = new Track(1, 0, 0);

    private int cell(int pixel) {
      return Math.clamp(Math.ceilDiv(pixel - reach, stride), 0, last);
    }
  }

  static Region whole(Size map) {
    return new Region(
        new Span(map.width(), Track.STILL, 1, 0), new Span(map.height(), Track.STILL, 1, 0));
  }

  /** Its cells in a picture whose wanted pixels are these. */
  Rect at(Rect wanted) {
    return new Rect(across.start(wanted.x()), down.start(wanted.y()), across.length, down.length);
  }

  Size size() {
    return new Size(across.length, down.length);
  }

  /** The cells of a layer's input, padding too, that this region of its output has read. */
  Region readThrough(Window window) {
    return read(window.size(), window.stride(), window.padBefore());
  }

  /** Moved right and down by this many cells. */
  Region shifted(int cells) {
    return read(1, 1, -cells);
  }

  private Region read(int size, int stride, int padding) {
    return new Region(across.read(size, stride, padding), down.read(size, stride, padding));
  }
}
