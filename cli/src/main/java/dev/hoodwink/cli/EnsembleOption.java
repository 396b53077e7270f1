package dev.hoodwink.cli;

import dev.hoodwink.detector.Detectors;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The models that one patch is trained on. */
final class EnsembleOption {
  @Option(
      names = {"-m", "--model"},
      paramLabel = "M",
      defaultValue = Detectors.DEFAULT_MODEL,
      description =
          "A model file, or a name that 'hoodwink models' lists (default: ${DEFAULT-VALUE})."
              + " Repeat it to train one patch on several.")
  List<String> models;

  @Mixin DetectorFlags flags;
}
