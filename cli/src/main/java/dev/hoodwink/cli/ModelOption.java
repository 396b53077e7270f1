package dev.hoodwink.cli;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The one model that a command runs. */
final class ModelOption {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "M",
      description =
          "A model file, or a name that 'hoodwink models' lists (default: ${DEFAULT-VALUE}).")
  String model = Detectors.DEFAULT_MODEL;

  @Mixin DetectorFlags flags;

  Detector open(Progress progress) {
    return flags.open(model, progress);
  }

  /** The files that {@link #open} reads, which no output may replace. */
  List<Path> files(Progress progress) {
    return flags.files(List.of(model), progress);
  }
}
