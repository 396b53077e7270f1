package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each file that cannot be used is refused in one line that names the cause. */
class RefusalsTest {
  @TempDir Path folder;

  private static void assertRefused(Path file, String... causes) {
    assertThatThrownBy(() -> Detectors.open(file).close())
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(String.valueOf(file.getFileName()))
        .hasMessageContainingAll(causes)
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource({
    "m.pt, version https://git-lfs.github.com/spec/v1, Git LFS pointer",
    "m.onnx, version https://git-lfs.github.com/spec/v1, Git LFS pointer",
    "m.pt, <!DOCTYPE html>, web page",
    "m.pt, '', empty",
    "m.onnx, hello there, not an ONNX model",
    "m.tflite, hello there, not a PyTorch checkpoint",
    "m.safetensors, hello there, bare state dict",
    "m.cfg, [net], needs m.weights beside it"
  })
  void namesWhatAFileIsInstead(String name, String content, String cause) throws IOException {
    assertRefused(Files.writeString(folder.resolve(name), content), cause);
  }

  @Test
  void refusesMissingFilesFoldersAndHugeFiles() throws IOException {
    assertRefused(folder.resolve("absent.pt"), "no such file");
    assertRefused(folder, "is a folder");
    assertRefused(
        resized(folder.resolve("huge.onnx"), Limits.FILE_BYTES + 1),
        "larger than 2,000,000,000 bytes");
  }

  @ParameterizedTest
  @CsvSource({
    "[avgpool], [reorg3d], '[reorg3d] at line'",
    "activation=tanh, activation=selu, activation=selu is not supported",
    "groups=16, dilation=2, dilation=2 is not supported",
    "from=-4, from=-40, reads layer -40",
    "classes=3, classes=4, 4 classes need 27",
    "filters=8, filters=eight, filters=eight is not a number",
    "filters=4, filters=2, does not fit",
    "filters=8, filters=2000000000, does not fit",
    "width=192, width=100000, sides go up to 4096",
    "[yolo], [softmax], classifier"
  })
  void refusesACfgByItsLayer(String from, String to, String cause) throws IOException {
    assertRefused(Samples.darknet(folder, "mobile", cfg -> cfg.replace(from, to)), cause);
  }

  @Test
  void refusesWeightsOfTheWrongLength() throws IOException {
    Path cfg = Samples.darknet(folder);
    Path weights = folder.resolve("mobile.weights");
    long length = Files.size(weights);
    assertRefused(
        resized(weights, length + 40), "does not fit mobile.cfg", "40 bytes are left over");
    assertRefused(resized(weights, length - 1), "truncated");
    Files.writeString(weights, "version https://git-lfs.github.com/spec/v1");
    assertRefused(cfg, "mobile.weights is a Git LFS pointer");
  }

  @Test
  void refusesTooManyLayers() throws IOException {
    assertRefused(
        Samples.darknet(folder, "mobile", cfg -> cfg + "[dropout]\n".repeat(Limits.LAYERS)),
        "more than 20,000 layers");
  }

  @Test
  void refusesANetworkThatWouldTakeHours() throws IOException {
    String pools =
        "[upsample]\nstride=8\n".repeat(2) + "[maxpool]\nsize=63\nstride=1\n".repeat(100);
    assertRefused(
        Samples.darknet(
            folder,
            "mobile",
            cfg ->
                cfg.replace("new_coords=1", "")
                    .replace("[yolo]", pools + "[maxpool]\nsize=64\nstride=64\n[yolo]")),
        "operations for one 192x128 picture");
  }

  @Test
  void runsNoCodeFromAPickle() throws IOException {
    Path trace = folder.resolve("ran");
    String command = "touch " + trace;
    byte[] pickle =
        ("\u0080\2cposix\nsystem\n\u008c" + (char) command.length() + command + "\u0085R.")
            .getBytes(StandardCharsets.ISO_8859_1);
    assertRefused(
        Samples.zip(folder.resolve("zipped.pt"), Map.of("m/data.pkl", pickle)),
        "calls posix.system",
        "never runs code");
    assertRefused(Files.write(folder.resolve("plain.pt"), pickle), "calls posix.system");
    assertThat(trace).doesNotExist();
  }

  @Test
  void refusesTorchScriptAndOversizedPickles() throws IOException {
    assertRefused(
        Samples.zip(
            folder.resolve("m.pt"),
            Map.of("m/data.pkl", new byte[1], "m/constants.pkl", new byte[1])),
        "TorchScript");
    assertRefused(
        Samples.zip(
            folder.resolve("m.pt"), Map.of("m/data.pkl", new byte[Limits.DESCRIPTION_BYTES + 1])),
        "larger than");
  }

  @ParameterizedTest
  @CsvSource({
    "state-dict.pt, bare state dict",
    "classifier.pt, it is a classifier",
    "segmenter.pt, Segment",
    "gelu.pt, GELU"
  })
  void refusesCheckpointsOfOtherThings(String name, String cause) {
    assertRefused(Peers.ultralytics(name), cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny.pt", "tiny-export.onnx"})
  void refusesHalfAFile(String name) throws IOException {
    Path copy = Files.copy(Peers.ultralytics(name), folder.resolve(name));
    assertRefused(resized(copy, Files.size(copy) / 2), "cut short");
  }

  @Test
  void refusesAnOnnxClassifierAndAnUnknownOperator() throws IOException {
    assertRefused(
        edited(
            "tiny-export.onnx",
            model ->
                model
                    .getGraphBuilder()
                    .getOutputBuilder(0)
                    .getTypeBuilder()
                    .getTensorTypeBuilder()
                    .getShapeBuilder()
                    .removeDim(2)),
        "it is a classifier");
    assertRefused(
        edited("tiny-export.onnx", model -> first(model, "Sigmoid").setOpType("Frobnicate")),
        "Frobnicate");
    assertRefused(
        edited(
            "tiny-export.onnx",
            model -> first(model, "Sigmoid").setOpType("Plugin").setDomain("trt")),
        "operator Plugin");
    assertRefused(
        edited("tiny-export.onnx", model -> first(model, "Sigmoid").setOpType("Loop")),
        "operator Loop");
  }

  @ParameterizedTest
  @CsvSource({
    "Sigmoid, Erf, the operator Erf",
    "Sigmoid, Tanh, form no known layer",
    "Softmax, Identity, form no known layer"
  })
  void scoresButDoesNotImportWhatItDoesNotKnow(String from, String to, String obstacle)
      throws IOException {
    try (Detector detector =
        Detectors.open(
            edited(
                "tiny-export.onnx", model -> first(model, from).setOpType(to).clearAttribute()))) {
      assertThatThrownBy(() -> Detectors.trainable(detector)).hasMessageContaining(obstacle);
    }
  }

  @Test
  void keepsAMalformedConstantFromOnnxRuntime() throws IOException {
    assertRefused(
        edited("yolov8n-int8.onnx", model -> last(model, "Concat").setOpType("Constant")),
        "Constant operator is malformed");
  }

  @Test
  void refusesBoxesDecodedAnotherWay() throws IOException {
    assertRefused(
        edited("tiny-export.onnx", model -> last(model, "Div").setOpType("Mul")),
        "not centres and sizes");
    assertRefused(
        edited("tiny-export.onnx", model -> last(model, "Sigmoid").setOpType("Identity")),
        "scores from 0 to 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiny-export.onnx", "yolov8n-int8.onnx"})
  void readsNoOtherFile(String name) throws IOException {
    Path other = Files.write(folder.resolve("other.bin"), new byte[4]);
    TensorProto outside =
        TensorProto.newBuilder()
            .setName("outside")
            .setDataType(TensorProto.DataType.FLOAT_VALUE)
            .setDataLocation(TensorProto.DataLocation.EXTERNAL)
            .addExternalData(
                StringStringEntryProto.newBuilder().setKey("location").setValue(other.toString()))
            .build();
    assertRefused(
        edited(name, model -> model.getGraphBuilder().addInitializer(outside)), "other files");
    AttributeProto.Builder branch =
        AttributeProto.newBuilder()
            .setName("then_branch")
            .setG(GraphProto.newBuilder().addInitializer(outside));
    assertRefused(
        edited(
            name,
            model -> model.getGraphBuilder().addNodeBuilder().setOpType("If").addAttribute(branch)),
        "other files");
  }

  private Path edited(String name, Consumer<ModelProto.Builder> edit) throws IOException {
    return Samples.onnx(Peers.ultralytics(name), folder, edit);
  }

  private static List<NodeProto.Builder> all(ModelProto.Builder model, String operator) {
    return model.getGraphBuilder().getNodeBuilderList().stream()
        .filter(node -> node.getOpType().equals(operator))
        .toList();
  }

  private static NodeProto.Builder first(ModelProto.Builder model, String operator) {
    return all(model, operator).get(0);
  }

  private static NodeProto.Builder last(ModelProto.Builder model, String operator) {
    return all(model, operator).getLast();
  }

  static Path resized(Path file, long length) throws IOException {
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.setLength(length);
    }
    return file;
  }
}
