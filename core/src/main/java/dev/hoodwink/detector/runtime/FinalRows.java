package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An Ultralytics export that gives final detections, as rows of corners, a score and a class. */
record FinalRows(Traits traits) implements Layout {
  private static final int LENGTH = 6;

  static FinalRows of(OnnxFile file) {
    file.requirePlainInput();
    // Other exporters order these columns otherwise, and nothing in a file tells how.
    require(
        !file.classNames().isEmpty() && file.graph().getOutputCount() == 1,
        "it suppresses boxes itself but is not from Ultralytics' exporter, so the meaning of its outputs is unknown; export it without suppression");
    Family family = file.has("NonMaxSuppression") ? Family.YOLOV8 : Family.END_TO_END;
    Traits traits = file.complete(family.traits(file.classNames().size(), file.stride()));
    return new FinalRows(
        traits.suppressing(InnerSuppression.of(file).limiting(traits.suppression())));
  }

  @Override
  public Pixels pixels() {
    return Pixels.UNIT_RGB;
  }

  @Override
  public List<Detection> read(List<Session.Output> outputs, Size input, ModelInfo info) {
    long[] shape = outputs.get(0).shape();
    require(
        shape.length == 3 && shape[0] > 0 && shape[2] == LENGTH,
        "%s gives %s, not rows of a box, a score and a class",
        info.name(),
        Arrays.toString(shape));
    float[] v = outputs.get(0).values();
    return IntStream.range(0, (int) shape[1])
        .map(row -> row * LENGTH)
        .filter(at -> v[at + 4] > info.suppression().confidence())
        .mapToObj(at ->
            new Detection(
                Layout.label(info, v[at + 5]),
                v[at + 4],
                new Box(v[at], v[at + 1], v[at + 2], v[at + 3])))
        .toList();
  }
}
