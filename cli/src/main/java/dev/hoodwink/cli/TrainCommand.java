package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Training;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.AdaptiveAttack;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.guard.Tactic;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Choices;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Train a patch. Ctrl-C saves the best one so far.",
    footer = "  hoodwink train junction.mp4 --model yolov5s.pt --time 60 --out patch.png")
final class TrainCommand extends Subcommand {
  @Parameters(arity = "1..*", paramLabel = "VIDEO", description = "Videos or folders of frames.")
  List<Path> videos;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The PNG file to write (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("patch.png");

  @Mixin EnsembleOption ensemble;
  @Mixin ClassOptions classes;

  @Mixin TrainingFramesOption frames;

  @Option(
      names = "--json",
      description = "Print one JSON object: patch, finished, steps, seconds, cars.")
  boolean json;

  @Option(
      names = "--against-guard",
      paramLabel = "PROFILE",
      description = "Train to beat the guard too. The profile is of the first model.")
  @Nullable Path profile;

  @Option(
      names = "--tactic",
      paramLabel = "NAME",
      description = "With --against-guard: smooth (default), mask, inflate or all.")
  @Nullable String tactic;

  @Mixin TrainingOptions training;
  @Mixin SceneOptions scene;

  private record Summary(String patch, boolean finished, int steps, double seconds, long cars) {}

  @Override
  public Integer call() {
    require(
        out.toString().toLowerCase(Locale.ROOT).endsWith(".png"),
        "cannot write %s: a patch's name must end in .png",
        out);
    require(tactic == null || profile != null, "--tactic needs --against-guard");
    Tactic chosen =
        tactic == null ? AdaptiveAttack.DEFAULT : Choices.of("--tactic", tactic, Tactic.class);
    Consumer<Attack> settings = training.settings(ensemble.flags.device());
    Scene placement = scene.scene();

    List<Footage> clips = videos.stream().map(video -> frames.open(video, progress())).toList();
    Destination destination =
        destination(
            out,
            concat(
                videos,
                scene.files(),
                training.files(),
                Stream.ofNullable(profile).toList(),
                ensemble.flags.files(ensemble.models, progress())));
    try (OpenModels models = new OpenModels(ensemble.flags, progress())) {
      List<Detector> detectors = models.open(ensemble.models);
      Attack attack =
          Attack.on(detectors)
              .switching(classes.source(), classes.target())
              .in(placement)
              .seed(training.seed)
              .progress(progress())
              .stopWhen(this::interrupted);
      settings.accept(attack);
      if (profile != null) {
        Roles roles = Roles.of(classes.source(), classes.target());
        attack.against(
            chosen.against(
                DefenceOptions.guard(
                    profile, detectors.get(0), clips, roles, classes.target != null)));
      }
      Path checkpoint = Checkpoints.prepare(out, training.resume, progress());
      Training result = attack.checkpoint(checkpoint, training.resume).run(clips);
      destination.write(() -> PatchFile.write(result.patch(), out));
      summarise(result);
      if (!result.finished()) {
        Checkpoints.explainStop(out, progress());
        return ExitCode.INTERRUPTED;
      }
      Checkpoints.discard(checkpoint);
      return ExitCode.DONE;
    }
  }

  private void summarise(Training result) {
    int steps = result.patch().provenance().orElseThrow().steps();
    if (json) {
      println(
          Json.line(
              new Summary(
                  out.toString(), result.finished(), steps, result.seconds(), result.cars())));
    } else {
      print(
          "%s: %s in %.1f s of optimisation", out, Figures.count(steps, "step"), result.seconds());
    }
  }
}
