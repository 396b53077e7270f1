package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.evaluation.Subject;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "evaluate",
    description = "Score a patch on whole frames, beside a random patch as the control.",
    footer = "  hoodwink evaluate junction.mp4 --patch patch.png --model yolov5s.pt --camera")
final class EvaluateCommand extends Subcommand {
  @Parameters(paramLabel = "VIDEO", description = "A video or a folder of frames.")
  Path video;

  @Mixin PatchOptions patch;
  @Mixin ModelOption model;

  @Option(
      names = "--frames",
      paramLabel = "WHICH",
      description = "held-out (default: the last quarter), training or all.")
  @Nullable String frames;

  @Option(
      names = "--max-frames",
      paramLabel = "N",
      description =
          "Sample longer footage down to this many frames (default: "
              + Sampling.SCORED_FRAMES
              + "; with --frames all, no limit).")
  @Nullable Integer mostFrames;

  @Option(names = "--no-control", description = "Do not score the random patch.")
  boolean noControl;

  @Option(
      names = "--json",
      description = "Print one JSON object: cars, switched, double, hidden and more.")
  boolean json;

  @Mixin DefenceOptions defence;
  @Mixin GateOption gate;
  @Mixin PhysicalOptions physical;

  private record Result(
      Evaluation patch, Optional<Evaluation> control, Optional<Evaluation> unguarded) {}

  @Override
  public Integer call() {
    physical.check();
    Result result = physical.on ? scorePrinted() : scorePasted();
    if (json) {
      ObjectNode object = Json.MAPPER.valueToTree(result.patch());
      result.unguarded().ifPresent(bare -> object.set("unguarded", Json.MAPPER.valueToTree(bare)));
      println(
          object.set("control", Json.MAPPER.valueToTree(result.control().orElse(null))).toString());
    } else {
      Map<String, Evaluation> columns = new LinkedHashMap<>();
      columns.put(patch.isRandom() ? "Random patch" : "Patch", result.patch());
      result.unguarded().ifPresent(bare -> columns.put("Undefended", bare));
      result.control().ifPresent(control -> columns.put("Control", control));
      print("%s", Scores.basis(result.patch()));
      printTable(Scores.table(columns));
      result
          .patch()
          .clips()
          .get(0)
          .leftOutInWords()
          .forEach(reason -> print("Left out: %s", reason));
    }
    return gate.judge(result.patch().switched(), progress());
  }

  private Result scorePasted() {
    Patch pasted = patch.read();
    Frames which = frames == null ? Frames.HELD_OUT : Frames.named(frames);
    Footage part = which.of(Footage.open(video, progress()));
    Footage footage = defence.isGuard() ? part.consecutive() : part;
    if (pasted.provenance().filter(made -> made.trainedOn(footage)).isPresent()) {
      progress()
          .note("The patch was trained on some of these frames, so this is not a held-out score");
    }
    try (Detector detector = model.open(progress())) {
      Optional<Detector> defended = defended(detector, pasted.provenance(), footage);
      Conditions conditions = patch.conditions().withWholePassage(defence.isGuard());
      Evaluator evaluator =
          patch.evaluator(detector, pasted.provenance(), footage, progress()).under(conditions);
      if (mostFrames != null) {
        evaluator = evaluator.atMost(mostFrames);
      } else if (which == Frames.ALL) {
        evaluator = evaluator.everyFrame();
      }
      Survey survey = evaluator.survey(footage);
      Evaluator scorer =
          patch
              .evaluator(defended.orElse(detector), pasted.provenance(), footage, progress())
              .under(conditions);
      return new Result(
          scorer.score(pasted, survey),
          noControl || patch.isRandom()
              ? Optional.empty()
              : Optional.of(scorer.score(patch.control(), survey)),
          defended.isPresent() ? Optional.of(evaluator.score(pasted, survey)) : Optional.empty());
    }
  }

  private Optional<Detector> defended(
      Detector detector, Optional<Provenance> origin, Footage footage) {
    return defence.around(
        detector,
        footage,
        () -> Roles.of(patch.source(origin), patch.target(origin)),
        patch.classes.target != null,
        progress());
  }

  private Result scorePrinted() {
    for (String option : List.of("--patch", "--camera", "--stretch", "--max-frames")) {
      require(
          !spec.commandLine().getParseResult().hasMatchedOption(option),
          "--physical scores the footage as it is, so it takes no %s",
          option);
    }
    Frames which = frames == null ? Frames.ALL : Frames.named(frames);
    Subject subject = physical.subject();
    Footage footage = which.of(Footage.open(video, progress()));
    Optional<Footage> control =
        Optional.ofNullable(physical.control).map(file -> which.of(Footage.open(file, progress())));
    try (Detector detector = model.open(progress())) {
      Detector scored = defended(detector, Optional.empty(), footage).orElse(detector);
      Evaluator evaluator = patch.evaluator(scored, Optional.empty(), footage, progress());
      return new Result(
          evaluator.scorePrinted(footage, subject),
          control.map(clip -> evaluator.scorePrinted(clip, physical.subjectOfControl())),
          Optional.empty());
    }
  }
}
