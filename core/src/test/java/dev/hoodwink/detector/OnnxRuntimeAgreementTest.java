package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.detector.runtime.RuntimeDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real ONNX files in the graph, against the same files on ONNX Runtime. */
class OnnxRuntimeAgreementTest {
  @ParameterizedTest
  @CsvSource({"yolov5n.onnx, YOLOv5, 1, 0.01", "yolox_nano.onnx, YOLOX, 0.01, 0.001"})
  void findsWhatOnnxRuntimeFinds(String model, String family, double pixels, double score)
      throws IOException {
    Path file = TestData.file("models/" + model);
    try (GraphDetector graph = Detectors.trainable(Detectors.open(file));
        Detector runtime = RuntimeDetector.open(OnnxFile.read(file), "", traits -> graph.info())) {
      assertThat(graph.info().family()).isEqualTo(family);
      for (String name : List.of("freeway", "avenue-bus")) {
        Image frame = Images.read(TestData.file("expected/" + name + ".png"));
        List<Detection> found = graph.detect(frame);
        assertThat(found).anyMatch(one -> one.label().equals("car") && one.score() > 0.5);
        Agreement.assertSame(found, runtime.detect(frame), pixels, score, 0.25);
      }
    }
  }

  @Test
  void readsYoloxAlikeWhenTheFileDecodesItsBoxes(@TempDir Path folder) throws IOException {
    Path plain = TestData.file("models/yolox_nano.onnx");
    Path decoded = Samples.onnx(plain, folder, model -> decodeInside(model.getGraphBuilder()));
    Image frame = Images.read(TestData.file("expected/freeway.png"));
    try (Detector expected = Detectors.open(plain);
        Detector graph = Detectors.trainable(Detectors.open(decoded));
        Detector runtime =
            RuntimeDetector.open(OnnxFile.read(decoded), "", traits -> graph.info())) {
      assertThat(graph.detect(frame)).isNotEmpty().isEqualTo(expected.detect(frame));
      Agreement.assertSame(runtime.detect(frame), expected.detect(frame), 0.01, 0.001, 0.25);
    }
  }

  /** Appends YOLOX's formula for a 416-pixel input. */
  private static void decodeInside(GraphProto.Builder graph) {
    TensorProto.Builder grid = TensorProto.newBuilder().setName("grid").addDims(3549).addDims(2);
    TensorProto.Builder strides =
        TensorProto.newBuilder().setName("strides").addDims(3549).addDims(1);
    for (int stride = 8; stride <= 32; stride *= 2) {
      for (int row = 0; row < 416 / stride; row++) {
        for (int column = 0; column < 416 / stride; column++) {
          grid.addFloatData(column).addFloatData(row);
          strides.addFloatData(stride);
        }
      }
    }
    graph
        .addInitializer(grid.setDataType(TensorProto.DataType.FLOAT_VALUE))
        .addInitializer(strides.setDataType(TensorProto.DataType.FLOAT_VALUE));
    AttributeProto.Builder axis =
        AttributeProto.newBuilder()
            .setName("axis")
            .setType(AttributeProto.AttributeType.INT)
            .setI(2);
    AttributeProto.Builder split =
        AttributeProto.newBuilder()
            .setName("split")
            .setType(AttributeProto.AttributeType.INTS)
            .addAllInts(List.of(2L, 2L, 81L));
    node(graph, "Split", "offsets", "output")
        .addOutput("logarithms")
        .addOutput("scores")
        .addAttribute(axis)
        .addAttribute(split);
    node(graph, "Add", "cells", "offsets", "grid");
    node(graph, "Mul", "centres", "cells", "strides");
    node(graph, "Exp", "spans", "logarithms");
    node(graph, "Mul", "sizes", "spans", "strides");
    node(graph, "Concat", "decoded", "centres", "sizes", "scores").addAttribute(axis);
    graph.getOutputBuilder(0).setName("decoded");
  }

  private static NodeProto.Builder node(
      GraphProto.Builder graph, String operator, String output, String... inputs) {
    return graph
        .addNodeBuilder()
        .setOpType(operator)
        .addOutput(output)
        .addAllInput(List.of(inputs));
  }

  @Test
  void scoresAQuantisedModelButSaysWhyItCannotBeTrainedOn() throws IOException {
    try (Detector detector = Detectors.open(TestData.file("models/yolov8n_int8.onnx"))) {
      assertThat(detector.info().family()).isEqualTo("YOLOv8/11");
      assertThat(detector.detect(Images.read(TestData.file("expected/avenue-bus.png"))))
          .anyMatch(one -> one.label().equals("bus") && one.score() > 0.5);
      assertThatThrownBy(() -> Detectors.trainable(detector))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("no gradients", "quantised", "float", "--victim");
    }
  }
}
