package dev.hoodwink.printing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintoutTest {
  private static final Mounting HOOD = Mounting.of(Scene.STANDARD, Mounting.USUAL_ANGLE);
  private static final int PIXELS_PER_MM = 2;
  private static final int MARGIN = (int) Tiling.MARGIN;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "100x60cm",
        " 1000 X 600 MM ",
        "1x0.6m",
        "100cm×600mm",
        "1x0,6m",
        "39.37x23.62in",
        "39.37\"x23.62\""
      })
  void readsSizesAsPeopleTypeThem(String text) {
    assertThat(PrintSize.parse(text).width()).isCloseTo(1000, within(0.1));
    assertThat(PrintSize.parse(text).height()).isCloseTo(600, within(0.1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "100x60|unit",
        "0x60cm|width",
        "100x-6cm|height",
        "100x600cm|height",
        "100cm|size",
        "1,000x600mm|size",
        "3x2ft|size"
      })
  void namesWhatIsWrongWithASize(String text, String field) {
    assertThatThrownBy(() -> PrintSize.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(field);
  }

  @ParameterizedTest
  @CsvSource({
    "45x30mm, A4, 1",
    "186x245mm, A4, 1",
    "270x150mm, A4, 1",
    "187x245mm, A4, 2",
    "100x60cm, A4, 16",
    "100x60cm, PLOTTER, 1"
  })
  void takesTheFewestSheets(String size, Paper paper, int sheets) {
    assertThat(Tiling.of(PrintSize.parse(size), paper).sheets()).isEqualTo(sheets);
  }

  /** Renders each sheet, and compares its picture with the patch where that belongs on the car. */
  @ParameterizedTest
  @CsvSource({"A4, 4", "LETTER, 4", "PLOTTER, 1"})
  void tilesShowThePatchAtTrueSize(Paper paper, int sheets) throws IOException {
    Image patch = Image.filled(new Size(20, 15), 0);
    new SplittableRandom(0).nextBytes(patch.rgb());
    int cell = 20;
    Tiling tiling = Tiling.of(new PrintSize(400, 300), paper);
    Path file = folder.resolve("patch.pdf");
    new Printout(patch, tiling, HOOD).write(file);

    Set<Integer> covered = new HashSet<>();
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(sheets);
      for (int sheet = 0; sheet < sheets; sheet++) {
        Image page =
            Images.fromBuffered(
                new PDFRenderer(pdf).renderImageWithDPI(sheet, 25.4f * PIXELS_PER_MM));
        Box tile = tiling.tile(sheet);
        for (int y = 2; y < tile.height() - 1; y += 5) {
          for (int x = 2; x < tile.width() - 1; x += 5) {
            int across = (int) tile.x0() + x;
            int down = (int) tile.y0() + y;
            if ((across + 1) % cell > 1 && (down + 1) % cell > 1) {
              int printed = page.offset((x + MARGIN) * PIXELS_PER_MM, (y + MARGIN) * PIXELS_PER_MM);
              int wanted = patch.offset(across / cell, down / cell);
              assertThat(page.rgb()[printed])
                  .as("%d, %d mm", across, down)
                  .isEqualTo(patch.rgb()[wanted]);
              covered.add(wanted);
            }
          }
        }
      }
      assertThat(new PDFTextStripper().getText(pdf))
          .contains(
              "400 x 300 mm",
              "windshield",
              "100 mm",
              sheets == 1 ? "One sheet" : "Tile 4 of 4: row 2, column 2");
    }
    assertThat(covered).hasSize(patch.size().area());
  }

  @Test
  void neighboursOverlap() {
    Tiling tiling = Tiling.of(new PrintSize(400, 300), Paper.A4);
    assertThat(tiling.tile(0).x1() - tiling.tile(1).x0()).isEqualTo(10);
    assertThat(tiling.tile(0).y1() - tiling.tile(2).y0()).isEqualTo(10);
  }

  @Test
  void judgesTheShapeAfterForeshortening() {
    assertThat(HOOD.warning(PrintSize.parse("100x60cm"))).isEmpty();
    assertThat(HOOD.warning(PrintSize.parse("100x36cm")).orElseThrow())
        .contains("too wide", "635 mm");
    assertThat(HOOD.warning(PrintSize.parse("60x100cm")).orElseThrow()).contains("too tall");
    assertThat(Mounting.of(Scene.STANDARD, 80).warning(PrintSize.parse("100x36cm"))).isEmpty();
  }
}
