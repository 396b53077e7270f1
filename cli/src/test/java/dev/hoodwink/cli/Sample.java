package dev.hoodwink.cli;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.demo.DemoSample;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.PatchFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A short clip of the demo's road, its detector and a briefly trained patch, made once for all
 * tests.
 */
final class Sample {
  static final int FRAMES = 64;

  private static final Path FOLDER = Path.of("target", "sample").toAbsolutePath();
  private static final DemoSample FILES = DemoSample.writeTo(FOLDER, FRAMES);

  static final Path VIDEO = FILES.video();
  static final Path MODEL = FILES.model();
  static final Path PATCH = train();

  private Sample() {}

  /** The words that run a command on the clip with the detector. */
  static Object[] words(String command, Object... options) {
    return Stream.concat(Stream.of(command, VIDEO, "--model", MODEL), Arrays.stream(options))
        .toArray();
  }

  static Run run(String command, Object... options) {
    return Run.of(words(command, options));
  }

  private static Path train() {
    Path file = FOLDER.resolve("patch.png");
    try (Detector detector = Detectors.open(MODEL)) {
      PatchFile.write(
          Attack.on(detector).steps(150).train(Footage.open(VIDEO).split().training()), file);
    }
    return file;
  }
}
