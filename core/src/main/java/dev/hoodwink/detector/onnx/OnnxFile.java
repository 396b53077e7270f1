package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.StringStringEntryProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An ONNX file as parsed, and what can be told about it without running it. */
public final class OnnxFile {
  private static final Set<String> MOVEMENTS =
      Set.of(
          "Identity",
          "Cast",
          "Slice",
          "Concat",
          "Split",
          "Squeeze",
          "Unsqueeze",
          "Reshape",
          "Transpose",
          "Gather",
          "SplitToSequence",
          "SequenceAt",
          "QuantizeLinear",
          "DequantizeLinear");
  private static final Set<String> SCALINGS =
      Set.of("Add", "Sub", "Mul", "Div", "QLinearAdd", "QLinearMul");

  private final ModelProto model;
  private final List<NodeProto> nodes = new ArrayList<>();
  private final Set<String> operators = new HashSet<>();
  private final ValueInfoProto input;

  private OnnxFile(ModelProto model) {
    this.model = model;
    require(model.hasGraph() && opset() > 0, "it is cut short, or is not an ONNX model");
    collect(graph());
    Set<String> constants =
        graph().getInitializerList().stream().map(TensorProto::getName).collect(Collectors.toSet());
    List<ValueInfoProto> inputs =
        graph().getInputList().stream()
            .filter(value -> !constants.contains(value.getName()))
            .toList();
    require(
        inputs.size() == 1,
        "it takes %d inputs, where a detector takes one picture",
        inputs.size());
    this.input = inputs.get(0);
    requireDetector();
  }

  /**
   * Parses a file.
   *
   * @throws BadInputException if it is damaged, or plainly no detector of pictures
   */
  public static OnnxFile read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return new OnnxFile(ModelProto.parseFrom(in));
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("it is cut short or damaged, or is not an ONNX model", e);
    }
  }

  public ModelProto model() {
    return model;
  }

  public GraphProto graph() {
    return model.getGraph();
  }

  /** Every node, those inside branches too. */
  public List<NodeProto> nodes() {
    return nodes;
  }

  public boolean has(String operator) {
    return operators.contains(operator);
  }

  public ValueInfoProto input() {
    return input;
  }

  /** The sides of a value as declared; 0 where any will do. */
  public static long[] shape(ValueInfoProto value) {
    return value.getType().getTensorType().getShape().getDimList().stream()
        .mapToLong(side -> Math.max(0, side.getDimValue()))
        .toArray();
  }

  /** How many pictures it takes at once. */
  public int batch() {
    return shape(input).length == 4 ? (int) Math.max(1, shape(input)[0]) : 1;
  }

  public boolean isFixedSize() {
    return side(2) > 0 && side(1) > 0;
  }

  /** The size that it takes, or else the one that it was exported at, or else the usual one. */
  public Size inputSize() {
    if (isFixedSize()) {
      return new Size((int) side(1), (int) side(2));
    }
    List<String> sides = Literals.items(metadata("imgsz"));
    return sides.size() == 2 && sides.stream().allMatch(side -> side.matches("[1-9]\\d{1,3}"))
        ? new Size(Integer.parseInt(sides.get(1)), Integer.parseInt(sides.get(0)))
        : Family.USUAL_INPUT;
  }

  /** The coarsest step of the network, as far as the file tells. */
  public int stride() {
    return metadata("stride").matches("[1-9]\\d{0,2}") ? Integer.parseInt(metadata("stride")) : 32;
  }

  /** Empty if it has none. */
  public List<String> classNames() {
    return Literals.items(metadata("names"));
  }

  /** Empty if it has no such entry. */
  public String metadata(String key) {
    return model.getMetadataPropsList().stream()
        .filter(entry -> entry.getKey().equals(key))
        .map(StringStringEntryProto::getValue)
        .findFirst()
        .orElse("");
  }

  /** A YOLO family's traits, with this file's names and size. */
  public Traits complete(Traits usual) {
    Traits named = usual.named(classNames());
    return isFixedSize() ? named.fixedAt(inputSize()) : named.sized(inputSize());
  }

  public boolean isQuantised() {
    return operators.stream()
        .anyMatch(name ->
            name.contains("uantize") || name.startsWith("QLinear") || name.endsWith("Integer"));
  }

  /** Whether it gives final detections, not candidates. */
  public boolean selectsDetections() {
    return has("NonMaxSuppression") || has("TopK");
  }

  /** Whether the picture meets arithmetic before it meets a convolution. */
  public boolean scalesItsInput() {
    Set<String> picture = new HashSet<>(Set.of(input.getName()));
    for (NodeProto node : nodes) {
      if (node.getInputList().stream().anyMatch(picture::contains)) {
        if (SCALINGS.contains(node.getOpType())) {
          return true;
        } else if (MOVEMENTS.contains(node.getOpType())) {
          picture.addAll(node.getOutputList());
        }
      }
    }
    return false;
  }

  /** Refuses a YOLO export that does not take pictures as its family does. */
  public void requirePlainInput() {
    require(shape(input).length == 4, "its input has no batch dimension, as a YOLO export's has");
    require(
        !scalesItsInput(),
        "it scales its input itself, so the range of pixels that it expects is unknown; export it without preprocessing");
  }

  /** Refuses a tensor whose data is in another file: a model may not make Hoodwink read one. */
  public static void requireInside(TensorProto tensor) {
    require(
        tensor.getDataLocation() == TensorProto.DataLocation.DEFAULT
            && tensor.getExternalDataCount() == 0,
        "it keeps weights in other files, which Hoodwink does not read; make it one file with onnx.save(onnx.load(old), new)");
  }

  /** Whether this is the domain of ONNX's own operators. */
  public static boolean isStandard(String domain) {
    return domain.isEmpty() || domain.equals("ai.onnx");
  }

  /** The first value of a constant; none if the name is not one. */
  public OptionalDouble scalar(String name) {
    Stream<TensorProto> made =
        nodes.stream()
            .filter(
                node -> node.getOpType().equals("Constant") && node.getOutputList().contains(name))
            .flatMap(node -> node.getAttributeList().stream())
            .map(AttributeProto::getT);
    return Stream.concat(
            graph().getInitializerList().stream().filter(stored -> stored.getName().equals(name)),
            made)
        .filter(stored -> Stored.isFloat(stored.getDataType()))
        .map(Stored::tensor)
        .filter(tensor -> tensor.count > 0)
        .mapToDouble(tensor -> tensor.at(0, new Probe()))
        .findFirst();
  }

  long opset() {
    return model.getOpsetImportList().stream()
        .filter(set -> isStandard(set.getDomain()))
        .mapToLong(OperatorSetIdProto::getVersion)
        .findFirst()
        .orElse(0);
  }

  private long side(int fromEnd) {
    long[] shape = shape(input);
    return shape[shape.length - fromEnd];
  }

  private void collect(GraphProto graph) {
    for (NodeProto node : graph.getNodeList()) {
      nodes.add(node);
      operators.add(node.getOpType());
      // ONNX Runtime unpacks constants before it checks them, and crashes on a malformed one.
      require(
          !node.getOpType().equals("Constant")
              || (node.getInputCount() == 0
                  && node.getOutputCount() == 1
                  && node.getAttributeCount() == 1
                  && node.getAttribute(0).getName().startsWith("value")),
          "it is damaged: a Constant operator is malformed");
      require(nodes.size() <= Limits.LAYERS, "it has more than %,d layers", Limits.LAYERS);
      node.getAttributeList().stream()
          .filter(AttributeProto::hasG)
          .forEach(branch -> collect(branch.getG()));
    }
  }

  private void requireDetector() {
    String task = metadata("task");
    boolean classifies =
        graph().getOutputCount() == 1
            && !selectsDetections()
            && isOneRow(shape(graph().getOutput(0)));
    require(!classifies && !task.equals("classify"), "it is a classifier, not an object detector");
    require(
        task.isEmpty() || task.equals("detect"),
        "its task is '%s'; only plain detection is supported",
        task);
    long[] shape = shape(input);
    require(
        (shape.length == 3 || shape.length == 4)
            && (side(3) == 3 || side(3) == 0)
            && side(1) != 3
            && Stored.isFloat(input.getType().getTensorType().getElemType()),
        "its input is %s, not a colour picture in floating point with its channels first",
        Arrays.toString(shape));
    require(
        shape.length == 3 || shape[0] <= Limits.BATCH,
        "it takes more than %d pictures at once",
        Limits.BATCH);
    require(
        Math.max(side(1), side(2)) <= Limits.INPUT_SIDE,
        "its input is larger than %d pixels a side",
        Limits.INPUT_SIDE);
  }

  private static boolean isOneRow(long[] shape) {
    return shape.length == 2 || (shape.length == 4 && shape[2] == 1 && shape[3] == 1);
  }
}
