package dev.hoodwink.cli;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A patch to paste, and how. What the flags leave open is as the patch was trained. */
final class PatchOptions {
  private static final String RANDOM = "random";

  @Option(
      names = {"-p", "--patch"},
      paramLabel = "FILE|random",
      description =
          "The patch, or random for the control. A patch from Hoodwink brings its own"
              + " source, target and part.")
  @Nullable String name;

  @Mixin ClassOptions classes;

  @Option(
      names = "--camera",
      description = "Misplace and dull each patch, and blur and compress each frame.")
  boolean camera;

  @Option(
      names = "--stretch",
      paramLabel = "FACTOR",
      description = "Widen or narrow the patch by a factor, or by the word wide or narrow.")
  String stretch = "1";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the random patch and of --camera (default: ${DEFAULT-VALUE}).")
  long seed;

  @Mixin SceneOptions scene;

  Patch read() {
    if (name == null) {
      throw new BadInputException("name a patch with --patch FILE, or --patch random");
    }
    return isRandom() ? control() : PatchFile.read(Path.of(name));
  }

  boolean isRandom() {
    return RANDOM.equalsIgnoreCase(name);
  }

  Patch control() {
    return Patch.random(seed);
  }

  List<Path> files() {
    return Stream.concat(
            Stream.ofNullable(isRandom() ? null : name).map(Path::of), scene.files().stream())
        .toList();
  }

  Conditions conditions() {
    return Conditions.DIGITAL.withCamera(camera).withStretch(factor()).withSeed(seed);
  }

  /** An evaluator with these classes, this scene and these conditions. */
  Evaluator evaluator(
      Detector detector, Optional<Provenance> origin, Footage footage, Progress progress) {
    return Evaluator.of(detector)
        .switching(source(origin), target(origin))
        .in(scene.scene(origin.map(made -> sceneFor(footage, made)).orElse(Scene.STANDARD)))
        .under(conditions())
        .progress(progress);
  }

  String source(Optional<Provenance> origin) {
    return Optional.ofNullable(classes.source)
        .or(() -> origin.map(Provenance::source))
        .orElse(classes.source());
  }

  String target(Optional<Provenance> origin) {
    return Optional.ofNullable(classes.target)
        .or(() -> origin.map(Provenance::target))
        .orElse(classes.target());
  }

  /** A scene belongs to one camera, so other footage takes only the part. */
  private static Scene sceneFor(Footage footage, Provenance made) {
    boolean same = made.clips().stream().anyMatch(clip -> clip.sha256().equals(footage.sha256()));
    return same ? made.scene() : Scene.of(made.scene().part());
  }

  private double factor() {
    try {
      return switch (stretch.strip().toLowerCase(Locale.ROOT)) {
        case "wide" -> Conditions.WIDE;
        case "narrow" -> Conditions.NARROW;
        default -> Double.parseDouble(stretch);
      };
    } catch (NumberFormatException e) {
      throw new BadInputException(
          "--stretch must be a number, wide or narrow, not '" + stretch + "'", e);
    }
  }
}
