package dev.hoodwink.detector;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;

/**
 * How a frame becomes the network's input.
 *
 * @param stride the network's coarsest step, of which every input's sides are a multiple
 */
public record Resizing(Mode mode, Size input, int stride) {
  /** The grey that fills what the picture does not. */
  public static final int PADDING = 114;

  /** The ways in which the families' makers fit a frame. */
  public enum Mode {
    /** Keeps the shape, centred, padded only to the next multiple of the stride (Ultralytics). */
    LETTERBOX,
    /** Keeps the shape, centred, padded to the whole input (fixed-size exports). */
    PAD,
    /** Keeps the shape, at the top left of the whole input (YOLOX). */
    CORNER,
    /** Fills the input, with pixel centres aligned (OpenCV). */
    STRETCH,
    /** Fills the input, with corners aligned (Darknet's own program). */
    STRETCH_CORNERS
  }

  public Fit fit(Size frame) {
    if (mode == Mode.STRETCH || mode == Mode.STRETCH_CORNERS) {
      return new Fit(
          mode,
          frame,
          input,
          Rect.of(input),
          (double) input.width() / frame.width(),
          (double) input.height() / frame.height());
    }
    double gain =
        Math.min((double) input.width() / frame.width(), (double) input.height() / frame.height());
    if (mode == Mode.CORNER) {
      Rect picture =
          new Rect(
              0,
              0,
              Math.max(1, (int) (frame.width() * gain)),
              Math.max(1, (int) (frame.height() * gain)));
      return new Fit(mode, frame, input, picture, gain, gain);
    }
    int width = Math.max(1, (int) Math.rint(frame.width() * gain));
    int height = Math.max(1, (int) Math.rint(frame.height() * gain));
    Size canvas = mode == Mode.PAD ? input : new Size(roundUp(width), roundUp(height));
    return new Fit(
        mode,
        frame,
        canvas,
        new Rect((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height),
        gain,
        gain);
  }

  /** The next multiple of the stride. */
  public int roundUp(int length) {
    return (length + stride - 1) / stride * stride;
  }
}
