package dev.hoodwink.cli;

import dev.hoodwink.demo.DemoSample;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/**
 * A few seconds of the commonest work, from which {@code hoodwink-prepare} learns what to archive.
 */
public final class Rehearsal {
  private static final int FRAMES = 4;

  private Rehearsal() {}

  /** Works in the folder that the one argument names. */
  public static void main(String[] arguments) {
    Path folder = Path.of(arguments[0]);
    DemoSample sample = DemoSample.writeTo(folder, FRAMES);
    String patch = folder.resolve("patch.png").toString();
    run(sample, "detect");
    run(sample, "train", "--frames=all", "--steps=2", "--out", patch);
    run(sample, "evaluate", "--frames=all", "--patch", patch);
  }

  private static void run(DemoSample sample, String... command) {
    List<String> words =
        Subcommand.concat(
            List.of(command),
            List.of(
                sample.video().toString(),
                "--model",
                sample.model().toString(),
                "--json",
                "--quiet"));
    StringWriter err = new StringWriter();
    if (Main.run(Writer.nullWriter(), err, new Interruption(), words.toArray(String[]::new))
        != ExitCode.DONE) {
      throw new IllegalStateException(err.toString());
    }
  }
}
