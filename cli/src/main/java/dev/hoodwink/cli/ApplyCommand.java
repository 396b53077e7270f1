package dev.hoodwink.cli;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.report.Annotator;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "apply",
    description = "Write the video with the patch on each vehicle, for its whole passage.",
    footer = "  hoodwink apply junction.mp4 --patch patch.png --annotate --out patched.mp4")
final class ApplyCommand extends Subcommand {
  @Parameters(paramLabel = "VIDEO", description = "A video or a folder of frames.")
  Path video;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "The video to write: .mp4, .mov, .mkv, .avi, .ts or .webm.")
  Path out;

  @Mixin PatchOptions patch;
  @Mixin ModelOption model;

  @Option(names = "--annotate", description = "Draw what the model detects in the patched frames.")
  boolean annotate;

  @Override
  public Integer call() {
    VideoWriter.requireSupported(out);
    Patch pasted = patch.read();
    Footage footage = Footage.open(video, progress());
    Destination destination =
        destination(out, concat(List.of(video), patch.files(), model.files(progress())));
    try (Detector detector = model.open(progress())) {
      Evaluator evaluator =
          patch
              .evaluator(detector, pasted.provenance(), footage, progress())
              .under(patch.conditions().withWholePassage(true))
              .everyFrame();
      Survey survey = evaluator.survey(footage);
      String target = patch.target(pasted.provenance());
      try (Progress.Stage stage = progress().begin("Writing " + out, footage.frameCount());
          Stream<Frame> frames =
              evaluator.patched(pasted, survey).peek(frame -> stage.update(frame.index(), ""))) {
        Stream<Image> images =
            annotate
                ? detector.scan(frames).map(seen -> annotated(seen, target))
                : frames.map(Frame::image);
        destination.write(() -> VideoWriter.write(out, footage.frameRate(), images));
      }
    }
    print("%s", out);
    return ExitCode.DONE;
  }

  private static Image annotated(Detected seen, String target) {
    return Annotator.draw(
        seen.frame().image(),
        seen.detections().stream()
            .map(one ->
                Annotator.Mark.of(
                    one, ClassNames.same(one.label(), target) ? Annotator.ALARM : Annotator.USUAL))
            .toList());
  }
}
