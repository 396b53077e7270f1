package dev.hoodwink.cli;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** Keeps a command that learns from footage off the frames that are scored. */
final class TrainingFramesOption {
  @Option(
      names = "--frames",
      paramLabel = "WHICH",
      description = "training (default: all but the held-out last quarter) or all.")
  String frames = "training";

  Footage open(Path video, Progress progress) {
    return Frames.named(frames).of(Footage.open(video, progress));
  }
}
