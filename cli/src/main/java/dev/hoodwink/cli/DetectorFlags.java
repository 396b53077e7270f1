package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.DetectorOptions;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.NameFiles;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Device;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Makes every model of a command behave as it does where it is deployed. */
final class DetectorFlags {
  private static final int ORDER = 500;
  private static final Pattern SIZE = Pattern.compile("(\\d{1,6})(?:\\s*[xX×]\\s*(\\d{1,6}))?");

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
    Matcher sides = SIZE.matcher(text.strip());
    require(sides.matches(), "--input-size must be like 640 or 640x384, not '%s'", text);
    String height = Objects.requireNonNullElse(sides.group(2), sides.group(1));
    options =
        options.inputSize(new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(height)));
  }

  @Option(
      names = "--resize",
      order = ORDER + 2,
      paramLabel = "MODE",
      description =
          "How a frame is fitted: letterbox, pad, corner, stretch, stretch-corners, short-side or unscaled.")
  void resize(String mode) {
    options = options.resizing(Choices.of("--resize", mode, Resizing.Mode.class));
  }

  @Option(
      names = "--confidence",
      order = ORDER + 3,
      paramLabel = "SCORE",
      description = "The score, from 0 to 1, that a detection must exceed.")
  void confidence(double least) {
    options = options.confidence(least);
  }

  @Option(
      names = "--iou",
      order = ORDER + 4,
      paramLabel = "OVERLAP",
      description = "The overlap, from 0 to 1, above which the weaker of two boxes is suppressed.")
  void iou(double most) {
    options = options.iou(most);
  }

  @Option(
      names = "--nms",
      order = ORDER + 5,
      paramLabel = "KIND",
      description =
          "Suppress boxes per-class, agnostic (across classes), or greedy (as Darknet's greedynms).")
  void nms(String kind) {
    Nms chosen = Choices.of("--nms", kind, Nms.class);
    options = options.agnostic(chosen == Nms.AGNOSTIC).distancePenalty(chosen == Nms.GREEDY);
  }

  @Option(
      names = "--labels",
      order = ORDER + 6,
      paramLabel = "KIND",
      description =
          "Whether a box gives only its best class, or multi: each class that scores enough.")
  void labels(String kind) {
    options = options.multiLabel(Choices.of("--labels", kind, Labels.class) == Labels.MULTI);
  }

  @Option(
      names = "--max-detections",
      order = ORDER + 7,
      paramLabel = "N",
      description = "The most detections in a frame.")
  void limit(int most) {
    options = options.limit(most);
  }

  @Option(
      names = "--device",
      order = ORDER + 8,
      paramLabel = "DEVICE",
      description = "auto (default), cpu or cuda.")
  void device(String name) {
    options = options.device(Choices.of("--device", name, Device.class));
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

  private enum Nms {
    PER_CLASS,
    AGNOSTIC,
    GREEDY
  }

  private enum Labels {
    BEST,
    MULTI
  }
}
