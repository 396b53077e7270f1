package dev.hoodwink.printing;

import dev.hoodwink.geometry.Box;
import java.io.Closeable;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.util.Matrix;

/** Draws on one new page of a PDF, in millimetres from its top left corner. */
final class Pen implements Closeable {
  private static final float POINTS = (float) (72 / PrintSize.INCH);
  private static final float LINE_WIDTH = 0.2f;

  private final PDPageContentStream page;
  private final PDFont font;

  Pen(PDDocument document, PDFont font, double width, double height) throws IOException {
    PDPage sheet = new PDPage(new PDRectangle(POINTS * (float) width, POINTS * (float) height));
    document.addPage(sheet);
    this.font = font;
    page = new PDPageContentStream(document, sheet);
    page.transform(new Matrix(POINTS, 0, 0, -POINTS, 0, POINTS * (float) height));
    page.setLineWidth(LINE_WIDTH);
  }

  /** Stretches the picture over a box, of which only the window shows. */
  void picture(PDImageXObject picture, Box box, Box window) throws IOException {
    page.saveGraphicsState();
    outline(window);
    page.clip();
    page.drawImage(
        picture,
        new Matrix(
            (float) box.width(), 0, 0, (float) -box.height(), (float) box.x0(), (float) box.y1()));
    page.restoreGraphicsState();
  }

  void line(double x0, double y0, double x1, double y1) throws IOException {
    page.moveTo((float) x0, (float) y0);
    page.lineTo((float) x1, (float) y1);
    page.stroke();
  }

  void frame(Box box) throws IOException {
    outline(box);
    page.stroke();
  }

  void fill(Box box) throws IOException {
    outline(box);
    page.fill();
  }

  /** A solid triangle from its tip, which points the way from the middle of its base. */
  void pointer(double tipX, double tipY, double baseX, double baseY) throws IOException {
    double acrossX = (tipY - baseY) / 2;
    double acrossY = (baseX - tipX) / 2;
    page.moveTo((float) tipX, (float) tipY);
    page.lineTo((float) (baseX + acrossX), (float) (baseY + acrossY));
    page.lineTo((float) (baseX - acrossX), (float) (baseY - acrossY));
    page.fill();
  }

  void text(double x, double baseline, double size, String text) throws IOException {
    page.beginText();
    page.setFont(font, (float) size);
    page.setTextMatrix(new Matrix(1, 0, 0, -1, (float) x, (float) baseline));
    page.showText(text);
    page.endText();
  }

  @Override
  public void close() throws IOException {
    page.close();
  }

  private void outline(Box box) throws IOException {
    page.addRect((float) box.x0(), (float) box.y0(), (float) box.width(), (float) box.height());
  }
}
