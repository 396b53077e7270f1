package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.printing.Mounting;
import dev.hoodwink.printing.Paper;
import dev.hoodwink.printing.PrintSize;
import dev.hoodwink.printing.Printout;
import dev.hoodwink.printing.Tiling;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Choices;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "print",
    description =
        "Write a patch as a PDF at true size, tiled over sheets if it needs more than one.",
    footer = "  hoodwink print out/patch.png --size 100x60cm --out patch.pdf")
final class PrintCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATCH|random",
      description = "A patch file, or 'random' for the control.")
  String name;

  @Option(
      names = "--size",
      required = true,
      paramLabel = "WxH",
      description = "The print's width and height, such as 100x60cm, 45x30mm or 40x24in.")
  String size;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The PDF (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("patch.pdf");

  @Option(
      names = "--paper",
      paramLabel = "PAPER",
      description =
          "a4 (default) to a0, letter, legal, tabloid, or plotter for one sheet of any size.")
  String paper = Paper.A4.toString();

  @Option(
      names = "--angle",
      paramLabel = "DEGREES",
      description =
          "How steeply the camera looks down, for checking the shape (default: ${DEFAULT-VALUE}).")
  double angle = Mounting.USUAL_ANGLE;

  @Option(
      names = "--part",
      paramLabel = "PART",
      description =
          "Where the print goes (default: the part that the patch was trained for, or hood).")
  @Nullable String part;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the random control (default: ${DEFAULT-VALUE}).")
  long seed;

  @Override
  public Integer call() {
    Tiling tiling = Tiling.of(PrintSize.parse(size), Choices.of("--paper", paper, Paper.class));
    require(
        out.toString().toLowerCase(Locale.ROOT).endsWith(".pdf"),
        "--out must end in .pdf, not '%s'",
        out);
    boolean random = name.equalsIgnoreCase("random");
    Patch patch = random ? Patch.random(seed) : PatchFile.read(Path.of(name));
    Mounting mounting = mounting(patch);
    destination(out, random ? List.of() : List.of(Path.of(name)))
        .write(() -> new Printout(patch.image(), tiling, mounting).write(out));
    if (!random) {
      mounting.warning(tiling.size()).ifPresent(progress()::note);
    }
    print(
        "%s: %s on %s of %.0f x %.0f mm, %d across and %d down. Print at 100%%, and check the ruler.",
        out,
        tiling.size(),
        Figures.count(tiling.sheets(), "sheet"),
        tiling.pageWidth(),
        tiling.pageHeight(),
        tiling.columns(),
        tiling.rows());
    return ExitCode.DONE;
  }

  private Mounting mounting(Patch patch) {
    Mounting trained =
        patch
            .provenance()
            .map(made -> new Mounting(made.scene().part(), made.aspect(), angle))
            .orElseGet(() ->
                Mounting.of(part == null ? Scene.STANDARD : Scene.of(Part.named(part)), angle));
    return part == null ? trained : new Mounting(Part.named(part), trained.aspect(), angle);
  }
}
