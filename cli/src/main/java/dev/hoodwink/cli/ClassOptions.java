package dev.hoodwink.cli;

import dev.hoodwink.placement.StandardClasses;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which class is to be mistaken for which. */
final class ClassOptions {
  @Option(
      names = "--source",
      paramLabel = "CLASS",
      description = "The vehicles that carry the patch (default: " + StandardClasses.SOURCE + ").")
  @Nullable String source;

  @Option(
      names = "--target",
      paramLabel = "CLASS",
      description =
          "What the detector is made to report (default: " + StandardClasses.TARGET + ").")
  @Nullable String target;

  String source() {
    return Objects.requireNonNullElse(source, StandardClasses.SOURCE);
  }

  String target() {
    return Objects.requireNonNullElse(target, StandardClasses.TARGET);
  }
}
