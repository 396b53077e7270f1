package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintCommandTest {
  @TempDir Path folder;

  @Test
  void printsTheControlOnOnePlotterSheet() throws IOException {
    Path pdf = folder.resolve("control.pdf");
    Run run =
        Run.of("print", "random", "--size", "100x60cm", "--paper", "Plotter", "--out", pdf)
            .succeeded();
    assertThat(run.out()).contains("1000 x 600 mm on 1 sheet");
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      assertThat(document.getPage(0).getMediaBox().getWidth() / 72 * 25.4)
          .isCloseTo(1024, within(0.01));
    }
  }

  @Test
  void saysWhenTheShapeIsFarFromTheTrainedOne() {
    Path patch = folder.resolve("patch.png");
    PatchFile.write(Patch.random(1), patch);
    assertThat(
            Run.of("print", patch, "--size", "10x6cm", "--out", folder.resolve("a.pdf"))
                .succeeded()
                .err())
        .isEmpty();
    assertThat(
            Run.of("print", patch, "--size", "10x2cm", "--out", folder.resolve("b.pdf"))
                .succeeded()
                .err())
        .contains("too wide");
  }

  @Test
  void refusesBeforeWritingAnything() {
    Path pdf = folder.resolve("patch.pdf");
    Run.of("print", "random", "--size", "0x60cm", "--out", pdf).refused("size", "width");
    Run.of("print", "random", "--size", "10x6cm", "--paper", "a9", "--out", pdf)
        .refused("--paper", "letter");
    Run.of("print", folder.resolve("absent.png"), "--size", "10x6cm", "--out", pdf)
        .refused("absent.png");
    assertThat(folder).isEmptyDirectory();
  }
}
