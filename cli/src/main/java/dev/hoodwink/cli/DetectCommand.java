package dev.hoodwink.cli;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "detect",
    description = "List what a model sees in a video, a folder of frames or an image.",
    footer = "  hoodwink detect junction.mp4 --model yolov5s.pt --json")
final class DetectCommand extends Subcommand {
  @Parameters(paramLabel = "VIDEO|IMAGE", description = "A video, a folder of frames or an image.")
  Path video;

  @Mixin ModelOption model;

  @Option(
      names = "--json",
      description = "Print a JSON line for each detection: frame, label, score, box.")
  boolean json;

  @Override
  public Integer call() {
    Footage footage = Footage.open(video, progress());
    try (Detector detector = model.open(progress());
        Progress.Stage stage = progress().begin("Detecting", footage.frameCount());
        Stream<Detected> scan = detector.scan(footage.frames())) {
      scan.forEachOrdered(detected -> {
        int frame = detected.frame().index();
        for (Detection detection : detected.detections()) {
          println(
              json
                  ? DetectionLines.json(frame, detection).toString()
                  : DetectionLines.text(frame, detection));
        }
        stage.update(frame + 1L, "");
      });
    }
    return ExitCode.DONE;
  }
}
