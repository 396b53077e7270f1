package dev.hoodwink.cli;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.audit.Audit;
import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.placement.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "audit",
    description = "Train a patch, score it on held-out frames, try the guard, and write a report.",
    footer =
        "  hoodwink audit junction.mp4 --model yolov5s.pt --victim deployed-int8.onnx --out out")
final class AuditCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "VIDEO",
      description = "Videos or folders of frames, from one camera.")
  List<Path> videos;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "DIR",
      description =
          "Where the report, the patch and the other files go (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("out");

  @Mixin EnsembleOption ensemble;

  @Option(
      names = "--victim",
      paramLabel = "M",
      description = "A model that is scored and not trained on. Repeat it for more.")
  List<String> victims = new ArrayList<>();

  @Mixin ClassOptions classes;

  @Option(
      names = "--max-frames",
      paramLabel = "N",
      description =
          "The most held-out frames to score from each video (default: ${DEFAULT-VALUE}).")
  int mostFrames = Audit.SCORED_FRAMES;

  @Option(
      names = "--no-guard",
      description = "Leave out the guard, and the patch that is trained to beat it.")
  boolean noGuard;

  @Option(names = "--json", description = "Print what results.json holds, on one line.")
  boolean json;

  @Mixin GateOption gate;
  @Mixin TrainingOptions training;
  @Mixin SceneOptions scene;

  @Override
  public Integer call() {
    Consumer<Attack> settings =
        training
            .settings(ensemble.flags.device())
            .andThen(attack -> attack.stopWhen(this::interrupted));
    Scene placement = scene.scene();
    List<Footage> recordings =
        videos.stream().map(video -> Footage.open(video, progress())).toList();
    List<Path> modelFiles = ensemble.flags.files(concat(ensemble.models, victims), progress());
    AuditFolder folder =
        new AuditFolder(
            out, concat(videos, scene.files(), training.files(), modelFiles), progress());
    try (OpenModels models = new OpenModels(ensemble.flags, progress())) {
      Audit audit =
          Audit.on(models.open(ensemble.models))
              .victims(models.open(victims))
              .switching(classes.source(), classes.target())
              .in(placement)
              .seed(training.seed)
              .atMost(mostFrames)
              .guarded(!noGuard)
              .training(settings);
      AuditResults results = folder.fill(audit, recordings, training.resume);
      if (json) {
        println(AuditResults.FORMAT.toJson(results).toString());
      } else {
        folder.summary(results).forEach(line -> print("%s", line));
      }
      return gate.judge(results.mostExposed().patch().switched(), progress());
    }
  }
}
