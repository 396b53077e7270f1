package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.attack.Training;
import dev.hoodwink.audit.Audit;
import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.Defence;
import dev.hoodwink.audit.Findings;
import dev.hoodwink.audit.ModelResult;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.report.AuditReport;
import dev.hoodwink.report.Figures;
import dev.hoodwink.report.Verdict;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The files of one audit. An earlier audit's are set aside together, once the new patch exists. */
final class AuditFolder {
  private final Path patch;
  private final Path adaptivePatch;
  private final Path profile;
  private final Path results;
  private final Path report;
  private final Destination destination;
  private final Progress progress;

  /** Checks the folder, and changes nothing. */
  AuditFolder(Path folder, List<Path> inputs, Progress progress) {
    this.patch = folder.resolve("patch.png");
    this.adaptivePatch = folder.resolve("adaptive-patch.png");
    this.profile = folder.resolve("profile.json");
    this.results = folder.resolve("results.json");
    this.report = folder.resolve("report.html");
    this.destination =
        Destination.of(List.of(patch, adaptivePatch, profile, results, report), inputs, progress);
    this.progress = progress;
  }

  /** Runs the audit. The patch is saved as soon as it is trained, or its training is stopped. */
  AuditResults fill(Audit audit, List<Footage> recordings, boolean resume) {
    Path checkpoint = Checkpoints.prepare(patch, resume, progress);
    Findings findings =
        audit
            .progress(progress)
            .checkpoint(checkpoint, resume)
            .whenTrained(this::keep)
            .run(recordings);
    Defence defence = findings.defence();
    if (defence != null) {
      PatchFile.write(defence.adaptivePatch(), adaptivePatch);
      defence.profile().write(profile);
    }
    AuditResults.FORMAT.write(findings.results(), results);
    AtomicFile.write(report, AuditReport.html(findings).getBytes(UTF_8));
    Checkpoints.discard(checkpoint);
    return findings.results();
  }

  /** What was found and where the rest is, as lines for a terminal. */
  List<String> summary(AuditResults found) {
    Verdict verdict = Verdict.of(found);
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Model", "Role", "Switched", "Double", "Hidden", "Camera", "Control"));
    for (ModelResult model : found.models()) {
      rows.add(
          Subcommand.concat(
              List.of(
                  model.name(),
                  model.trainedOn() ? "trained on" : "transfer",
                  Scores.rate(model.patch().rate(Metric.SWITCHED)).strip()),
              Stream.of(
                      model.patch().doubled(),
                      model.patch().hidden(),
                      model.camera().switched(),
                      model.control().switched())
                  .map(Figures::percent)
                  .toList()));
    }
    return Subcommand.concat(
        List.of(verdict.level().words() + ". " + verdict.sentence()),
        verdict.details(),
        List.of(""),
        Text.table(rows),
        List.of(""),
        verdict.caveats(),
        List.of("Report: " + report));
  }

  private void keep(Training training) {
    destination.write(() -> PatchFile.write(training.patch(), patch));
    if (!training.finished()) {
      Checkpoints.explainStop(patch, progress);
    }
  }
}
