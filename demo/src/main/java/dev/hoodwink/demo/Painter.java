package dev.hoodwink.demo;

import dev.hoodwink.footage.Image;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;

/** Paints lit faces as the camera sees them, on a canvas finer than the frame. */
final class Painter {
  private static final int FINENESS = 2;

  /** How far a panel's normal turns from its middle to its edge, which makes it look curved. */
  private static final double CURVE = 0.3;

  private final Camera camera;
  private final Light light;
  private final BufferedImage canvas =
      new BufferedImage(
          FINENESS * Camera.FRAME.width(),
          FINENESS * Camera.FRAME.height(),
          BufferedImage.TYPE_INT_RGB);
  private final int[] pixels = ((DataBufferInt) canvas.getRaster().getDataBuffer()).getData();
  private final Graphics2D pen = canvas.createGraphics();

  Painter(Camera camera, Light light) {
    this.camera = camera;
    this.light = light;
    pen.scale(FINENESS, FINENESS);
  }

  /** A painter that goes on from what this one has painted, and leaves it as it is. */
  Painter copy() {
    Painter copy = new Painter(camera, light);
    System.arraycopy(pixels, 0, copy.pixels, 0, pixels.length);
    return copy;
  }

  void fill(Shape shape, java.awt.Paint paint) {
    pen.setPaint(paint);
    pen.fill(shape);
  }

  void paint(Face face) {
    if (!camera.sees(face)) {
      return;
    }
    Vec low = face.middleOfEdge(0);
    Vec high = face.middleOfEdge(face.corners().size() / 2);
    Vec bend = high.minus(low).unit().times(CURVE);
    fill(
        camera.outline(face.corners()),
        new GradientPaint(
            camera.project(low),
            light.shade(face, low, face.normal().minus(bend).unit(), camera.position()),
            camera.project(high),
            light.shade(face, high, face.normal().plus(bend).unit(), camera.position())));
  }

  /** Paints a face in its own colour, changed only by distance. */
  void paintUnlit(Face face) {
    fill(camera.outline(face.corners()), light.faded(face.colour(), face.middleOfEdge(1).z()));
  }

  void castShadow(List<Face> faces) {
    Path2D shadow = new Path2D.Double();
    for (Face face : faces) {
      if (face.normal().dot(light.sun()) > 0) {
        shadow.append(camera.outline(face.corners().stream().map(light::shadowOf).toList()), false);
      }
    }
    fill(shadow, light.shadow());
  }

  /** Roughens what has been painted below a row, as asphalt and grass are rough. */
  void roughen(double fromRow, Dice dice) {
    for (int i = canvas.getWidth() * (int) Math.max(0, FINENESS * fromRow);
        i < pixels.length;
        i++) {
      int loss = dice.below(1 + 44 * (i / canvas.getWidth()) / canvas.getHeight());
      // Red and blue are scaled in one multiplication, and green in another.
      pixels[i] =
          ((((pixels[i] & 0xff00ff) * (256 - loss)) >>> 8) & 0xff00ff)
              | ((((pixels[i] & 0xff00) * (256 - loss)) >>> 8) & 0xff00);
    }
  }

  /** The frame: each pixel is the mean of the canvas's pixels under it. */
  Image develop() {
    Image image = Image.filled(Camera.FRAME, 0);
    byte[] rgb = image.rgb();
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        int redAndBlue = 0;
        int green = 0;
        for (int i = 0; i < FINENESS * FINENESS; i++) {
          int pixel =
              pixels[
                  (FINENESS * y + i / FINENESS) * canvas.getWidth() + FINENESS * x + i % FINENESS];
          redAndBlue += pixel & 0xff00ff;
          green += pixel & 0xff00;
        }
        int at = image.offset(x, y);
        rgb[at] = (byte) ((redAndBlue >> 16) / (FINENESS * FINENESS));
        rgb[at + 1] = (byte) ((green >> 8) / (FINENESS * FINENESS));
        rgb[at + 2] = (byte) ((redAndBlue & 0xffff) / (FINENESS * FINENESS));
      }
    }
    return image;
  }
}
