package dev.hoodwink.printing;

import static dev.hoodwink.printing.Tiling.FOOTER;
import static dev.hoodwink.printing.Tiling.MARGIN;
import static dev.hoodwink.printing.Tiling.OVERLAP;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Resources;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;

/** A patch laid out on sheets at true size, with every mark outside the picture. */
public record Printout(Image patch, Tiling tiling, Mounting mounting) {

  private static final double MARK_GAP = 1;
  private static final double MARK_LENGTH = 4;
  private static final int RULER_MM = 100;
  private static final int RULER_INCHES = 4;
  private static final double SMALL_TEXT = 2.6;
  private static final double LARGE_TEXT = 4;
  private static final double KEY_SIDE = 16;

  /** Writes the PDF whole or not at all. The pixels go in once, without loss. */
  public void write(Path file) {
    AtomicFile.write(
        file,
        draft -> {
          try (PDDocument document = new PDDocument();
              InputStream fontFile = PDDocument.class.getResourceAsStream(Resources.FONT)) {
            PDFont font = PDType0Font.load(document, fontFile);
            PDImageXObject picture =
                LosslessFactory.createFromImage(document, Images.toBuffered(patch));
            String title =
                "Hoodwink patch "
                    + Hashes.sha256(patch.rgb()).substring(0, 8)
                    + ", "
                    + tiling.size();
            for (int sheet = 0; sheet < tiling.sheets(); sheet++) {
              try (Pen pen = new Pen(document, font, tiling.pageWidth(), tiling.pageHeight())) {
                drawTile(pen, picture, sheet);
                drawFooter(pen, title, sheet);
              }
            }
            PDViewerPreferences preferences = new PDViewerPreferences(new COSDictionary());
            preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
            document.getDocumentCatalog().setViewerPreferences(preferences);
            document.getDocumentInformation().setTitle(title);
            document.save(draft.toFile());
          }
        });
  }

  private void drawTile(Pen pen, PDImageXObject picture, int sheet) throws IOException {
    Box tile = tiling.tile(sheet);
    double dx = MARGIN - tile.x0();
    double dy = MARGIN - tile.y0();
    Box window = tile.moved(dx, dy);
    pen.picture(picture, whole().moved(dx, dy), window);
    double left = window.x0() - MARK_GAP;
    double right = window.x1() + MARK_GAP;
    double top = window.y0() - MARK_GAP;
    double bottom = window.y1() + MARK_GAP;
    for (double x : List.of(window.x0(), window.x1())) {
      pen.line(x, top, x, top - MARK_LENGTH);
      pen.line(x, bottom, x, bottom + MARK_LENGTH);
    }
    for (double y : List.of(window.y0(), window.y1())) {
      pen.line(left, y, left - MARK_LENGTH, y);
      pen.line(right, y, right + MARK_LENGTH, y);
    }
    if (sheet % tiling.columns() < tiling.columns() - 1) {
      double x = window.x1() - OVERLAP;
      pen.pointer(x, top, x, top - MARK_LENGTH / 2);
      pen.pointer(x, bottom, x, bottom + MARK_LENGTH / 2);
    }
    if (sheet / tiling.columns() < tiling.rows() - 1) {
      double y = window.y1() - OVERLAP;
      pen.pointer(left, y, left - MARK_LENGTH / 2, y);
      pen.pointer(right, y, right + MARK_LENGTH / 2, y);
    }
  }

  private void drawFooter(Pen pen, String title, int sheet) throws IOException {
    double top = tiling.pageHeight() - FOOTER + 7;
    pen.text(MARGIN, top + 3, LARGE_TEXT, place(sheet));
    pen.text(MARGIN, top + 7, SMALL_TEXT, title + ". Print at 100%, and check the ruler.");
    pen.text(
        MARGIN,
        top + 10.5,
        SMALL_TEXT,
        tiling.sheets() == 1
            ? "Cut at the crop marks."
            : "Cut the top and left edges at the crop marks, and glue them over earlier tiles up to the triangles.");
    drawRuler(pen, top + 19);
    double arrow = MARGIN + 124;
    pen.pointer(arrow, top + 3, arrow, top + 9);
    pen.fill(new Box(arrow - 0.8, top + 8, arrow + 0.8, top + 19));
    pen.text(arrow + 3, top + 15, SMALL_TEXT, "To the");
    pen.text(arrow + 3, top + 18.5, SMALL_TEXT, mounting.top());
    if (tiling.sheets() > 1) {
      drawKey(pen, sheet, tiling.pageWidth() - MARGIN - KEY_SIDE, top + 3);
    }
  }

  private String place(int sheet) {
    return tiling.sheets() == 1
        ? "One sheet"
        : String.format(
            Locale.ROOT,
            "Tile %d of %d: row %d, column %d",
            sheet + 1,
            tiling.sheets(),
            sheet / tiling.columns() + 1,
            sheet % tiling.columns() + 1);
  }

  /** Millimetres above the line and inches below it. */
  private static void drawRuler(Pen pen, double y) throws IOException {
    pen.line(MARGIN, y, MARGIN + RULER_INCHES * PrintSize.INCH, y);
    for (int mm = 0; mm <= RULER_MM; mm++) {
      pen.line(MARGIN + mm, y, MARGIN + mm, y - (mm % 10 == 0 ? 4 : mm % 5 == 0 ? 2.5 : 1.5));
    }
    for (int quarter = 0; quarter <= 4 * RULER_INCHES; quarter++) {
      double x = MARGIN + quarter * PrintSize.INCH / 4;
      pen.line(x, y, x, y + (quarter % 4 == 0 ? 4 : 1.5));
    }
    pen.text(MARGIN + RULER_MM + 3, y - 1.5, SMALL_TEXT, RULER_MM + " mm");
    pen.text(MARGIN + RULER_MM + 3, y + 3.5, SMALL_TEXT, RULER_INCHES + " in");
  }

  /** A thumbnail of the whole print that shows where the tile belongs. */
  private void drawKey(Pen pen, int sheet, double x, double y) throws IOException {
    double scale = KEY_SIDE / Math.max(whole().width(), whole().height());
    pen.frame(whole().scaled(scale, scale).moved(x, y));
    pen.fill(tiling.tile(sheet).scaled(scale, scale).moved(x, y));
  }

  private Box whole() {
    return new Box(0, 0, tiling.size().width(), tiling.size().height());
  }
}
