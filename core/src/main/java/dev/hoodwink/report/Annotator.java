package dev.hoodwink.report;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.Resources;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Draws labelled boxes into frames. Letters are outlines from PDFBox's font, as servers often have
 * none.
 */
public final class Annotator {
  /** For what is as it should be. */
  public static final Color USUAL = new Color(0x1559b7);

  /** For the target class and for alerts. */
  public static final Color ALARM = new Color(0xc2340f);

  private static final TrueTypeFont LETTERS = readFont();

  /** One box to draw, in frame pixels. */
  public record Mark(Box box, String text, Color colour) {
    /** A detection with its label and score. */
    public static Mark of(Detection detection, Color colour) {
      return new Mark(detection.box(), Figures.detection(detection), colour);
    }
  }

  private Annotator() {}

  /** A copy of the image with the marks; the first lies on top. */
  public static Image draw(Image image, List<Mark> marks) {
    BufferedImage canvas = Images.toBuffered(image);
    Graphics2D pen = canvas.createGraphics();
    pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    double em = Math.max(11, image.width() / 70.0);
    pen.setStroke(new BasicStroke((float) em / 8));
    for (int i = marks.size() - 1; i >= 0; i--) {
      Mark mark = marks.get(i);
      Box box = mark.box();
      Shape text = outline(mark.text(), em);
      double width = text.getBounds2D().getMaxX() + 0.4 * em;
      double left = Math.max(0, Math.min(box.x0(), image.width() - width));
      // Both labels of a double detection stay legible.
      boolean second = marks.subList(0, i).stream().anyMatch(other -> other.box().iou(box) > 0.5);
      double top = Math.max(0, second ? box.y1() : box.y0() - 1.2 * em);
      pen.setColor(mark.colour());
      pen.draw(new Rectangle2D.Double(box.x0(), box.y0(), box.width(), box.height()));
      pen.fill(new Rectangle2D.Double(left, top, width, 1.2 * em));
      pen.setColor(Color.WHITE);
      pen.fill(
          AffineTransform.getTranslateInstance(left + 0.2 * em, top + 0.92 * em)
              .createTransformedShape(text));
    }
    pen.dispose();
    return Images.fromBuffered(canvas);
  }

  private static synchronized Shape outline(String text, double em) {
    Path2D line = new Path2D.Double();
    try {
      double scale = em / LETTERS.getUnitsPerEm();
      AffineTransform place = AffineTransform.getScaleInstance(scale, -scale);
      for (int letter : text.codePoints().toArray()) {
        int id = LETTERS.getUnicodeCmapLookup().getGlyphId(letter);
        GlyphData glyph = LETTERS.getGlyph().getGlyph(id);
        if (glyph != null) {
          line.append(glyph.getPath().getPathIterator(place), false);
        }
        place.translate(LETTERS.getAdvanceWidth(id), 0);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line;
  }

  private static TrueTypeFont readFont() {
    try {
      return new TTFParser()
          .parse(new RandomAccessReadBuffer(Resources.bytes(PDDocument.class, Resources.FONT)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
