package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Faster R-CNN, which gives boxes, labels and scores. Torchvision's export normalises and resizes
 * the picture itself; the ONNX model zoo's leaves both to its caller.
 */
record TwoStage(Traits traits, Pixels pixels) implements Layout {
  private static final Suppression USUAL = new Suppression(0.05, 0.5, true, false, false, 100);
  private static final Size SHORT_SIDE = new Size(800, 800);

  /** The operators between the classifier's bias and its softmax, even when quantised. */
  private static final int MOST_STEPS = 8;

  static TwoStage of(OnnxFile file) {
    require(
        file.graph().getOutputCount() == 3,
        "it has %d outputs, where Faster R-CNN has boxes, labels and scores",
        file.graph().getOutputCount());
    boolean torchvision = file.scalesItsInput();
    require(
        torchvision || OnnxFile.shape(file.input()).length == 3,
        "it is a two-stage detector from neither torchvision nor the ONNX model zoo, so the pixels that it expects are unknown");
    Resizing resizing =
        file.isFixedSize()
            ? new Resizing(Resizing.Mode.CORNER, file.inputSize(), 1)
            : torchvision
                ? new Resizing(Resizing.Mode.UNSCALED, SHORT_SIDE, 1)
                : new Resizing(Resizing.Mode.SHORT_SIDE, SHORT_SIDE, 32);
    Suppression suppression = InnerSuppression.of(file).limiting(USUAL);
    return new TwoStage(
        new Traits("Faster R-CNN", classes(file), List.of(), resizing, suppression),
        torchvision ? Pixels.UNIT_RGB : Pixels.CENTRED_BGR);
  }

  /** The length of the bias nearest before the last softmax, less one for the background. */
  private static int classes(OnnxFile file) {
    List<String> values =
        file.nodes().stream()
            .filter(node -> node.getOpType().endsWith("Softmax"))
            .reduce((earlier, later) -> later)
            .<List<String>>map(NodeProto::getInputList)
            .orElse(List.of());
    for (int step = 0; step < MOST_STEPS; step++) {
      Set<String> names = Set.copyOf(values);
      for (TensorProto stored : file.graph().getInitializerList()) {
        if (names.contains(stored.getName())
            && stored.getDimsCount() == 1
            && stored.getDims(0) > 1
            && stored.getDataType() != TensorProto.DataType.INT64_VALUE) {
          return (int) Math.min(stored.getDims(0) - 1, Integer.MAX_VALUE);
        }
      }
      values =
          file.nodes().stream()
              .filter(node -> node.getOutputList().stream().anyMatch(names::contains))
              .flatMap(node -> node.getInputList().stream())
              .toList();
    }
    throw new BadInputException(
        "it is a two-stage detector, but has no softmax over classes as Faster R-CNN has");
  }

  @Override
  public List<Detection> read(List<Session.Output> outputs, Size input, ModelInfo info) {
    float[] boxes = find(outputs, 2, false, info);
    float[] labels = find(outputs, 1, true, info);
    float[] scores = find(outputs, 1, false, info);
    require(
        boxes.length == 4 * scores.length && labels.length == scores.length,
        "%s gives unequal numbers of boxes, labels and scores",
        info.name());
    return IntStream.range(0, scores.length)
        .filter(i -> scores[i] > info.suppression().confidence())
        .mapToObj(i ->
            new Detection(
                Layout.label(info, labels[i] - 1),
                scores[i],
                new Box(boxes[4 * i], boxes[4 * i + 1], boxes[4 * i + 2], boxes[4 * i + 3])))
        .toList();
  }

  private static float[] find(
      List<Session.Output> outputs, int rank, boolean whole, ModelInfo info) {
    return outputs.stream()
        .filter(output -> output.shape().length == rank && output.whole() == whole)
        .findFirst()
        .orElseThrow(
            () -> new BadInputException(info.name() + " does not give boxes, labels and scores"))
        .values();
  }
}
