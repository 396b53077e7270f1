package dev.hoodwink.detector;

import dev.hoodwink.detector.format.Limits;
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
    STRETCH_CORNERS,
    /** Keeps the shape and covers the input, at the top left (the model zoo's Faster R-CNN). */
    SHORT_SIDE,
    /** Keeps the frame's own size, for a file that resizes it (torchvision's Faster R-CNN). */
    UNSCALED;

    /** Whether the network's input has the same size for every frame. */
    public boolean fillsInput() {
      return this != LETTERBOX && this != SHORT_SIDE && this != UNSCALED;
    }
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
    double gain = gain(frame);
    if (mode != Mode.LETTERBOX && mode != Mode.PAD) {
      Rect picture =
          new Rect(
              0,
              0,
              Math.max(1, (int) (frame.width() * gain)),
              Math.max(1, (int) (frame.height() * gain)));
      return new Fit(mode, frame, canvas(picture.width(), picture.height()), picture, gain, gain);
    }
    int width = Math.max(1, (int) Math.rint(frame.width() * gain));
    int height = Math.max(1, (int) Math.rint(frame.height() * gain));
    Size canvas = canvas(width, height);
    return new Fit(
        mode,
        frame,
        canvas,
        new Rect((canvas.width() - width) / 2, (canvas.height() - height) / 2, width, height),
        gain,
        gain);
  }

  private double gain(Size frame) {
    double across = (double) input.width() / frame.width();
    double down = (double) input.height() / frame.height();
    double most = (double) Limits.INPUT_SIDE / Math.max(frame.width(), frame.height());
    return switch (mode) {
      case UNSCALED -> Math.min(most, 1);
      case SHORT_SIDE -> Math.min(most, Math.max(across, down));
      default -> Math.min(across, down);
    };
  }

  private Size canvas(int width, int height) {
    return mode.fillsInput() ? input : new Size(roundUp(width), roundUp(height));
  }

  /** The next multiple of the stride. */
  public int roundUp(int length) {
    return Math.ceilDiv(length, stride) * stride;
  }
}
