package dev.hoodwink.patch;

import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A picture being prepared for the network, as red, green and blue from 0 to 1. Whatever changes it
 * also records how a gradient passes back through that change.
 */
public final class Canvas {
  private final Size size;
  private final float[] pixels;
  private final Deque<Consumer<Canvas>> tape = new ArrayDeque<>();
  private Rect influenced = new Rect(0, 0, 0, 0);

  /** Wraps the values without copying them. */
  public Canvas(Size size, float[] pixels) {
    this.size = size;
    this.pixels = pixels;
  }

  public static Canvas of(Image image) {
    float[] pixels = new float[image.rgb().length];
    GraphDetector.load(image, FloatBuffer.wrap(pixels));
    return new Canvas(image.size(), pixels);
  }

  public Size size() {
    return size;
  }

  /** The values themselves, row by row. */
  public float[] pixels() {
    return pixels;
  }

  /** Rounded to 8 bits. */
  public Image toImage() {
    byte[] rgb = new byte[pixels.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = (byte) Math.round(255 * Math.clamp(pixels[i], 0, 1));
    }
    return new Image(size, rgb);
  }

  /** Replaces an area, which must lie inside, by a function of itself. */
  public void update(Rect area, UnaryOperator<float[]> function) {
    int length = 3 * area.width();
    float[] part = new float[length * area.height()];
    for (int y = 0; y < area.height(); y++) {
      System.arraycopy(pixels, offset(area.x(), area.y() + y), part, y * length, length);
    }
    float[] result = function.apply(part);
    for (int y = 0; y < area.height(); y++) {
      System.arraycopy(result, y * length, pixels, offset(area.x(), area.y() + y), length);
    }
  }

  /** Where a pixel's red value is in {@link #pixels}. */
  public int offset(int x, int y) {
    return 3 * (y * size.width() + x);
  }

  /** Records a step that turns the gradient after the latest change into the one before it. */
  public void onBackward(Consumer<Canvas> step) {
    onBackward(Rect.of(size), step);
  }

  /** The same, for a change that brought the patch's influence to no pixels outside an area. */
  public void onBackward(Rect area, Consumer<Canvas> step) {
    influenced = influenced.union(area);
    tape.push(step);
  }

  /** Holds all pixels that depend on the patch; {@link #backward} needs no others' gradient. */
  public Rect influenced() {
    return influenced;
  }

  /** Carries the gradient of the finished picture back through every change, last first. */
  public void backward(Canvas gradient) {
    tape.forEach(step -> step.accept(gradient));
  }
}
