package dev.hoodwink.detector;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;

/**
 * Where frames of one size lie in the network's input.
 *
 * @param canvas the size of the input
 * @param picture the part of it that the frame fills
 */
public record Fit(
    Resizing.Mode mode, Size frame, Size canvas, Rect picture, double gainX, double gainY) {
  /** The network's input for a frame. */
  public Image apply(Image image) {
    Image resized = picture.size().equals(frame) ? image : resized(image);
    return canvas.equals(picture.size())
        ? resized
        : resized.crop(
            new Rect(-picture.x(), -picture.y(), canvas.width(), canvas.height()),
            Resizing.PADDING);
  }

  public Box toInput(Box inFrame) {
    return inFrame.scaled(gainX, gainY).moved(picture.x(), picture.y());
  }

  /** A box of the input in frame pixels, clipped to the frame. */
  public Box toFrame(Box inInput) {
    return inInput.moved(-picture.x(), -picture.y()).scaled(1 / gainX, 1 / gainY).clipped(frame);
  }

  /** A detection in the input as one in the frame. */
  public Detection toFrame(Detection inInput) {
    return new Detection(inInput.label(), inInput.score(), toFrame(inInput.box()));
  }

  private Image resized(Image image) {
    return mode == Resizing.Mode.STRETCH_CORNERS
        ? Filter.apply(
            Filter.bilinearByCorners(frame.width(), picture.width()),
            Filter.bilinearByCorners(frame.height(), picture.height()),
            image)
        : LinearResize.apply(image, picture.size());
  }
}
