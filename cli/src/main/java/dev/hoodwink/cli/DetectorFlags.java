package dev.hoodwink.cli;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.DetectorOptions;
import dev.hoodwink.detector.DetectorSettings;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.NameFiles;
import dev.hoodwink.network.Device;
import dev.hoodwink.support.Choices;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Makes every model of a command behave as it does where it is deployed. */
final class DetectorFlags {
  private static final int ORDER = 500;

  private DetectorOptions options = DetectorOptions.DEFAULT;
  private List<Path> files = List.of();

  @Option(
      names = "--names",
      order = ORDER,
      paramLabel = "FILE",
      description = "The model's class names, if its file holds none or the wrong ones.")
  void names(Path file) {
    options = options.classNames(NameFiles.read(file));
    files = List.of(file);
  }

  @Option(
      names = "--input-size",
      order = ORDER + 1,
      paramLabel = "WxH",
      description = "The network's input in pixels, such as 640 or 640x384.")
  void inputSize(String text) {
    set("--input-size", text);
  }

  @Option(
      names = "--resize",
      order = ORDER + 2,
      paramLabel = "MODE",
      description =
          "How a frame is fitted: letterbox, pad, corner, stretch, stretch-corners, short-side or unscaled.")
  void resize(String mode) {
    set("--resize", mode);
  }

  @Option(
      names = "--confidence",
      order = ORDER + 3,
      paramLabel = "SCORE",
      description = "The score, from 0 to 1, that a detection must exceed.")
  void confidence(String least) {
    set("--confidence", least);
  }

  @Option(
      names = "--iou",
      order = ORDER + 4,
      paramLabel = "OVERLAP",
      description = "The overlap, from 0 to 1, above which the weaker of two boxes is suppressed.")
  void iou(String most) {
    set("--iou", most);
  }

  @Option(
      names = "--nms",
      order = ORDER + 5,
      paramLabel = "KIND",
      description =
          "Suppress boxes per-class, agnostic (across classes), or greedy (as Darknet's greedynms).")
  void nms(String kind) {
    set("--nms", kind);
  }

  @Option(
      names = "--labels",
      order = ORDER + 6,
      paramLabel = "KIND",
      description =
          "Whether a box gives only its best class, or multi: each class that scores enough.")
  void labels(String kind) {
    set("--labels", kind);
  }

  @Option(
      names = "--max-detections",
      order = ORDER + 7,
      paramLabel = "N",
      description = "The most detections in a frame.")
  void limit(String most) {
    set("--max-detections", most);
  }

  @Option(
      names = "--device",
      order = ORDER + 8,
      paramLabel = "DEVICE",
      description = "auto (default), cpu or cuda.")
  void device(String name) {
    options = options.device(Choices.of("--device", name, Device.class));
  }

  Device device() {
    return options.device();
  }

  Detector open(String model, Progress progress) {
    return Detectors.open(model, options, progress);
  }

  /** Every file that opening these models reads. */
  List<Path> files(List<String> models, Progress progress) {
    return Stream.concat(
            files.stream(),
            models.stream()
                .flatMap(model -> Detectors.files(Detectors.locate(model, progress)).stream()))
        .toList();
  }

  private void set(String flag, String value) {
    options = DetectorSettings.apply(options, flag, value);
  }
}
