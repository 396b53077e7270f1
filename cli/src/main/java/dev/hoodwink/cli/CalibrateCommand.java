package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.calibration.Calibration;
import dev.hoodwink.calibration.CalibrationPage;
import dev.hoodwink.calibration.Mark;
import dev.hoodwink.calibration.MarkedHoods;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Projection;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.Destination;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "calibrate",
    description = {
      "Fit the patch's placement to a camera, for other commands' --scene.",
      "By default it writes a page beside --out, on which you drag the patch onto a few cars and save the scene."
          + " With --marks, or --alpha and --beta, it needs no browser."
    },
    footer = {
      "  hoodwink calibrate junction.mp4 --out scene.json",
      "  hoodwink calibrate junction.mp4 --marks hoods.json --out scene.json"
    })
final class CalibrateCommand extends Subcommand {
  /** A fit that meets a mark worse than this has most likely been given a wrong one. */
  private static final double POOR_IOU = 0.4;

  @Parameters(paramLabel = "VIDEO", description = "A video or a folder of frames from the camera.")
  Path video;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The scene (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("scene.json");

  @Option(
      names = "--marks",
      paramLabel = "FILE",
      description = "Fit to this JSON file of marked hoods; docs/physical.md shows one.")
  @Nullable Path marks;

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Write the page here, even with --marks, --alpha or --beta.")
  @Nullable Path page;

  @Option(
      names = "--patch",
      paramLabel = "FILE",
      description = "The patch that the page shows (default: a random one).")
  @Nullable Path patchFile;

  @Option(
      names = "--source",
      paramLabel = "CLASS",
      description = "The vehicles that carry the patch (default: ${DEFAULT-VALUE}).")
  String source = StandardClasses.SOURCE;

  @Mixin ModelOption model;
  @Mixin SceneOptions placement;

  @Override
  public Integer call() {
    boolean weightsGiven = placement.alpha != null || placement.beta != null;
    require(
        marks == null || !weightsGiven,
        "--marks fits alpha and beta, so it cannot go with --alpha or --beta");
    boolean inBrowser = marks == null && !weightsGiven;
    Path html = page == null && inBrowser ? besideScene() : page;
    require(
        html == null || !html.toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize()),
        "the page and the scene cannot both be %s; --out names the scene's JSON file",
        out);
    Scene start = placement.scene();
    Footage footage = Footage.open(video, progress());
    if (marks == null && html == null) {
      destination(out, List.of(video)).write(() -> SceneFile.write(start, out));
      describe(start, "as given");
    } else {
      Scene scene = withDetector(start, footage, html);
      describe(
          scene,
          inBrowser
              ? "the starting placement, not yet fitted"
              : weightsGiven ? "as given" : "fitted");
    }
    if (html != null) {
      print("Open %s, drag the patch onto a few cars, and save over %s.", html, out);
    }
    return ExitCode.DONE;
  }

  private Scene withDetector(Scene start, Footage footage, @Nullable Path html) {
    MarkedHoods hoods = marks == null ? null : MarkedHoods.read(marks);
    Patch patch = patchFile == null ? Patch.random(0) : PatchFile.read(patchFile);
    List<Path> inputs = new ArrayList<>(model.files(progress()));
    Stream.of(video, marks, patchFile).filter(Objects::nonNull).forEach(inputs::add);
    Destination destination =
        Destination.of(html == null ? List.of(out) : List.of(out, html), inputs, progress());
    try (Detector detector = model.open(progress())) {
      Scene scene =
          hoods == null
              ? start
              : fit(start, hoods.locate(detector, footage, source), footage.size());
      if (html == null) {
        destination.write(() -> SceneFile.write(scene, out));
        return scene;
      }
      Survey survey =
          Survey.of(
              detector, Sampling.of(footage, CalibrationPage.FRAMES), scene, source, progress());
      String content = CalibrationPage.html(survey, patch, String.valueOf(out.getFileName()));
      destination.write(() -> {
        AtomicFile.write(html, content.getBytes(UTF_8));
        SceneFile.write(scene, out);
      });
      return scene;
    }
  }

  private Scene fit(Scene start, List<Mark> marked, Size frame) {
    Scene scene = Calibration.fit(start, marked, frame);
    for (int i = 0; i < marked.size(); i++) {
      if (marked.get(i).overlap(scene, frame) < POOR_IOU) {
        progress().note("The fit lies far from hoods." + i + "; check that mark");
      }
    }
    print(
        "Mean overlap with %s: %.2f IoU, from %.2f before the fit",
        Figures.count(marked.size(), "mark"),
        marked.stream().mapToDouble(mark -> mark.overlap(scene, frame)).average().orElseThrow(),
        marked.stream().mapToDouble(mark -> mark.overlap(start, frame)).average().orElseThrow());
    return scene;
  }

  private Path besideScene() {
    return out.resolveSibling(
        String.valueOf(out.getFileName()).replaceFirst("(\\.[^.]*)?$", ".html"));
  }

  private void describe(Scene scene, String origin) {
    Projection at = scene.projection();
    print(
        "%s (%s): %s, alpha %.3f, beta %.3f, offset %.3f, %.3f, patch %.3f x %.3f of the box",
        out,
        origin,
        scene.part(),
        at.alpha(),
        at.beta(),
        at.offsetX(),
        at.offsetY(),
        at.width(),
        at.height());
  }
}
