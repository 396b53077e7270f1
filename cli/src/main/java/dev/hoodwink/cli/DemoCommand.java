package dev.hoodwink.cli;

import dev.hoodwink.audit.Audit;
import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.demo.DemoSample;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = "Run a whole audit on a synthetic road and detector, with no download.",
    footer = "  hoodwink demo --out demo")
final class DemoCommand extends Subcommand {
  /** Enough for the demo's small detector, and well under a minute in all. */
  private static final int STEPS = 400;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description = "Where the sample and the audit's files go (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("out", "demo");

  @Override
  public Integer call() {
    AuditFolder folder = new AuditFolder(out, List.of(), progress());
    DemoSample sample;
    try (Progress.Stage stage = progress().begin("Rendering a synthetic road", -1)) {
      sample = DemoSample.writeTo(out);
    }
    try (Detector detector = Detectors.open(sample.model())) {
      AuditResults results =
          folder.fill(
              Audit.on(detector)
                  .synthetic()
                  .training(attack -> attack.steps(STEPS).stopWhen(this::interrupted)),
              List.of(Footage.open(sample.video(), progress())),

              /* resume= */ false);
      folder.summary(results).forEach(line -> print("%s", line));
    }
    print("Try the other commands on %s with --model %s", sample.video(), sample.model());
    return ExitCode.DONE;
  }
}
