package dev.hoodwink.cli;

import dev.hoodwink.evaluation.Rate;
import dev.hoodwink.report.Figures;
import dev.hoodwink.study.Cell;
import dev.hoodwink.study.Exposure;
import dev.hoodwink.study.Plan;
import dev.hoodwink.study.Site;
import dev.hoodwink.study.StudyResults;
import dev.hoodwink.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "study",
    description =
        "Run a grid of cameras, models, targets and recipes from one file. A rerun does only what is missing.",
    footer = "  hoodwink study cameras.yaml --out out --fail-above 20")
final class StudyCommand extends Subcommand {
  private static final int CAMERAS_SHOWN = 20;

  @Parameters(paramLabel = "FILE.yaml", description = "The study; docs/studies.md lists its keys.")
  String file;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description =
          "Where the report, the tables and the finished runs go (default: ${DEFAULT-VALUE}).")
  String out = "out";

  @Option(names = "--dry-run", description = "Check the study and print its plan, but run nothing.")
  boolean dryRun;

  @Option(
      names = "--json",
      description = "Print what results.json holds, or with --dry-run the plan, on one line.")
  boolean json;

  @Mixin GateOption gate;

  @Override
  public Integer call() {
    try (Site site = main().sites().open(file, out, progress())) {
      Plan plan = new Plan(site, progress());
      return dryRun ? show(plan) : run(plan, site);
    }
  }

  private int show(Plan plan) {
    List<Plan.Step> steps = plan.steps();
    if (json) {
      println(Json.line(steps));
    } else {
      printTable(
          steps.stream()
              .map(step ->
                  List.of(
                      step.state().name().toLowerCase(Locale.ROOT).replace('_', ' '),
                      step.file(),
                      step.label()))
              .toList());
      print("%s", plan.summary());
    }
    return steps.stream().anyMatch(step -> step.state() == Plan.State.FAILED)
        ? ExitCode.FAILED
        : ExitCode.DONE;
  }

  private int run(Plan plan, Site site) {
    progress().note(plan.summary());
    StudyResults results = plan.run();
    if (json) {
      println(StudyResults.FORMAT.toJson(results).toString());
    } else {
      printRanking(results.exposure());
      print("Report: %s", site.locate(StudyResults.PAGE));
    }
    results
        .failures()
        .forEach((reason, cells) ->
            progress().note(Figures.count(cells, "cell") + " failed: " + reason));
    // An exposure that was measured is news whatever else is missing.
    int verdict = gate.judge(results.mostSwitched(), progress());
    return verdict == ExitCode.DONE && !results.failures().isEmpty() ? ExitCode.FAILED : verdict;
  }

  private void printRanking(List<Exposure> cameras) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Camera", "Switched", "Control", "Model", "Verdict"));
    for (Exposure camera : cameras.subList(0, Math.min(CAMERAS_SHOWN, cameras.size()))) {
      Optional<Cell> worst = Optional.ofNullable(camera.worst());
      rows.add(
          List.of(
              camera.camera(),
              worst
                  .map(Cell::score)
                  .map(score -> Scores.rate(new Rate(score.switched(), score.low(), score.high())))
                  .orElse(""),
              Optional.ofNullable(camera.control()).map(Figures::percent).orElse(""),
              worst.map(cell -> cell.position().testedModel()).orElse(""),
              camera.words()));
    }
    printTable(rows);
    if (cameras.size() > CAMERAS_SHOWN) {
      print("... and %d more", cameras.size() - CAMERAS_SHOWN);
    }
  }
}
