package dev.hoodwink.cli;

import picocli.CommandLine.Option;

/** Which class is to be mistaken for which. */
final class ClassOptions {
  @Option(
      names = "--source",
      paramLabel = "CLASS",
      description = "The vehicles that carry the patch (default: ${DEFAULT-VALUE}).")
  String source = "car";

  @Option(
      names = "--target",
      paramLabel = "CLASS",
      description = "What the detector is made to report (default: ${DEFAULT-VALUE}).")
  String target = "bus";
}
