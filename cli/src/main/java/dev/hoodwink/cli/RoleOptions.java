package dev.hoodwink.cli;

import dev.hoodwink.guard.Roles;
import dev.hoodwink.placement.StandardClasses;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The classes that a guard protects, and the one that may pose as them. */
final class RoleOptions {
  @Option(
      names = "--source",
      paramLabel = "CLASS",
      description = "The vehicles that may wear a patch (default: " + StandardClasses.SOURCE + ").")
  @Nullable String source;

  @Option(
      names = {"--target", "--protect"},
      split = ",",
      paramLabel = "CLASS",
      description =
          "A class to protect; repeat it for more (default: "
              + StandardClasses.TARGET
              + "). A profile brings its own classes.")
  List<String> targets = new ArrayList<>();

  /** What the options leave open is as in the usual roles. */
  Roles over(Roles usual) {
    return new Roles(
        Objects.requireNonNullElse(source, usual.source()),
        targets.isEmpty() ? usual.targets() : targets);
  }
}
