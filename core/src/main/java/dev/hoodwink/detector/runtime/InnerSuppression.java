package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.NodeProto;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.detector.onnx.OnnxFile;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The thresholds that a file applies itself.
 *
 * @param confidence 0 if it has none
 * @param iou empty if it suppresses nothing, or computes the number
 */
record InnerSuppression(double confidence, OptionalDouble iou) {
  static InnerSuppression of(OnnxFile file) {
    return new InnerSuppression(
        last(file, "Greater", 1).orElse(0), last(file, "NonMaxSuppression", 3));
  }

  /** A family's usual settings as this file leaves them. */
  Suppression limiting(Suppression usual) {
    return new Suppression(
        Math.max(confidence, usual.confidence()),
        iou.orElse(usual.iou()),
        usual.multiLabel(),
        usual.agnostic(),
        usual.distancePenalty(),
        usual.limit());
  }

  /** Refuses settings that ask for boxes which the file has already dropped. */
  void requireNoLooser(Suppression wanted, Suppression own) {
    require(
        wanted.confidence() >= confidence
            && wanted.iou() <= own.iou()
            && wanted.multiLabel() == own.multiLabel()
            && !wanted.distancePenalty(),
        "it suppresses boxes itself (confidence %s, IoU %s), so options can only be stricter; export it again, or without suppression",
        confidence,
        own.iou());
  }

  /** The last constant between 0 and 1 that such an operator takes at this input. */
  private static OptionalDouble last(OnnxFile file, String operator, int input) {
    return file.nodes().stream()
        .filter(node -> node.getOpType().equals(operator) && node.getInputCount() > input)
        .flatMap(node -> withSource(file, node.getInput(input)))
        .flatMapToDouble(name -> file.scalar(name).stream())
        .map(value -> Math.rint(1e6 * value) / 1e6)
        .filter(value -> value > 0 && value < 1)
        .reduce((earlier, later) -> later);
  }

  /** Exporters may wrap a constant in an Unsqueeze. */
  private static Stream<String> withSource(OnnxFile file, String name) {
    Stream<NodeProto> wrappers =
        file.nodes().stream()
            .filter(node ->
                node.getOpType().equals("Unsqueeze") && node.getOutputList().contains(name));
    return Stream.concat(
        Stream.of(name), wrappers.flatMap(node -> node.getInputList().stream().limit(1)));
  }
}
