package dev.hoodwink.cli;

import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The state of an unfinished training run, which lies beside its patch until that is saved. */
final class Checkpoints {
  private Checkpoints() {}

  /** The patch's checkpoint. If the run starts afresh, a copy of an earlier one is kept. */
  static Path prepare(Path patch, boolean resume, Progress progress) {
    Path file = patch.resolveSibling(patch.getFileName() + ".checkpoint");
    if (!resume && Files.exists(file)) {
      try {
        byte[] state = Files.readAllBytes(file);
        Destination.of(List.of(file), List.of(), progress)
            .write(() -> AtomicFile.write(file, state));
      } catch (IOException e) {
        throw BadInputException.unreadable(file, e);
      }
    }
    return file;
  }

  static void discard(Path checkpoint) {
    try {
      Files.deleteIfExists(checkpoint);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot delete " + checkpoint, e);
    }
  }

  static void explainStop(Path patch, Progress progress) {
    progress.note(
        "Stopped. The best patch so far is " + patch + "; the same command with --resume goes on");
  }
}
