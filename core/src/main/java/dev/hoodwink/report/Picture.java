package dev.hoodwink.report;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.Base64;

/**
 * Part of a frame as a page embeds it. Whatever is drawn over it is placed in frame pixels.
 *
 * @param view the part that is shown
 * @param uri the pixels, as a data URI
 */
public record Picture(Rect view, String uri) {
  private static final int WIDEST = 960;

  /** The whole frame. */
  static Picture of(Image frame) {
    return of(frame, Rect.of(frame.size()));
  }

  static Picture of(Image frame, Rect view) {
    return new Picture(view, uri(frame.crop(view, 0), Math.min(WIDEST, view.width())));
  }

  /** The picture at this width, as a JPEG file in a data URI. */
  public static String uri(Image image, int width) {
    Size size = new Size(width, Math.max(1, image.height() * width / image.width()));
    return uri("jpeg", Images.jpeg(Filter.resized(image, size)));
  }

  /** The picture without loss, as a data URI. */
  public static String uri(Image image) {
    return uri("png", Images.png(image));
  }

  private static String uri(String format, byte[] content) {
    return "data:image/" + format + ";base64," + Base64.getEncoder().encodeToString(content);
  }

  /** A window of the given size about the box's centre, moved and cut to lie within the frame. */
  static Rect window(Box about, double width, double height, Size frame) {
    int across = (int) Math.min(Math.ceil(width), frame.width());
    int down = (int) Math.min(Math.ceil(height), frame.height());
    return new Rect(
        (int) Math.max(0, Math.min(about.centreX() - across / 2.0, frame.width() - across)),
        (int) Math.max(0, Math.min(about.centreY() - down / 2.0, frame.height() - down)),
        across,
        down);
  }

  public String viewBox() {
    return view.x() + " " + view.y() + " " + view.width() + " " + view.height();
  }
}
