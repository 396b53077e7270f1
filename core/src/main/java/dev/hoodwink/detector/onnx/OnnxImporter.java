package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads float exports of YOLOv5, YOLOv8, YOLO11 and YOLOX. It loads no native code. */
public final class OnnxImporter {
  private final OnnxFile file;
  private final Wiring wiring = new Wiring();
  private final Probe probe = new Probe();
  private final FeatureMaps maps = new FeatureMaps(wiring, probe);
  private final Trunk trunk = new Trunk(wiring, maps);
  private final Map<String, Tensor> known = new HashMap<>();

  private OnnxImporter(OnnxFile file) {
    this.file = file;
  }

  /**
   * Imports the file's network.
   *
   * @throws Untrainable naming the operator, if ONNX Runtime may still run it
   * @throws BadInputException if it is damaged
   */
  public static Imported read(OnnxFile file) {
    Untrainable.unless(!file.isQuantised(), "it is quantised");
    Untrainable.unless(!file.has("RoiAlign"), "it is a two-stage detector");
    Untrainable.unless(!file.selectsDetections(), "it suppresses boxes inside the file");
    file.requirePlainInput();
    try {
      return new OnnxImporter(file).read();
    } catch (IndexOutOfBoundsException | ArithmeticException e) {
      throw new BadInputException("it is damaged: an operator's settings do not fit its inputs", e);
    }
  }

  private Imported read() {
    Size size = file.inputSize();
    known.put(
        file.input().getName(), maps.of(Graph.INPUT, file.batch(), size.height(), size.width()));
    for (TensorProto stored : file.graph().getInitializerList()) {
      known.put(stored.getName(), Stored.tensor(stored));
    }
    long opset = file.opset();
    for (NodeProto node : file.graph().getNodeList()) {
      List<Tensor> results = apply(new Call(node, known, opset, probe));
      for (int i = 0; i < Math.min(results.size(), node.getOutputCount()); i++) {
        known.put(node.getOutput(i), results.get(i));
      }
    }
    Decoding.Found head = Decoding.find(output(), wiring, maps, probe);
    Graph graph =
        wiring.build(head.levels().stream().map(level -> wiring.concat(level.nodes())).toList());
    return Imported.of(
            head.family() == Family.YOLOX ? fedInBgrLevels(graph) : graph,
            head.family(),
            head.classes(),
            (level, stride) -> head.levels().get(level).codings())
        .with(file::complete);
  }

  private List<Tensor> apply(Call call) {
    Untrainable.unless(
        OnnxFile.isStandard(call.node().getDomain()), "it has the operator " + call.operator());
    List<Tensor> moved = Movements.apply(call);
    return moved.isEmpty()
        ? List.of(trunk.apply(call).orElseGet(() -> Arithmetic.apply(call)))
        : moved;
  }

  /** Early YOLOv5 exports give each level's logits too, in five dimensions. */
  private Tensor output() {
    List<Tensor> outputs = new ArrayList<>();
    file.graph()
        .getOutputList()
        .forEach(
            output -> Optional.ofNullable(known.get(output.getName())).ifPresent(outputs::add));
    require(
        outputs.size() == file.graph().getOutputCount(),
        "it is damaged: nothing makes one of its outputs");
    outputs.removeIf(output -> output.rank() == 5);
    Untrainable.unless(
        outputs.size() == 1 && outputs.get(0).rank() == 3,
        "it does not give one table of candidates");
    return outputs.get(0);
  }

  /**
   * YOLOX takes blue, green and red from 0 to 255; its first convolution absorbs the difference.
   */
  private static Graph fedInBgrLevels(Graph graph) {
    Wiring rewired = new Wiring();
    for (Graph.Node node : graph.nodes().subList(1, graph.nodes().size())) {
      rewired.add(
          node.inputs().contains(Graph.INPUT) ? fedInBgrLevels(node.op()) : node.op(),
          node.inputs());
    }
    return rewired.build(graph.outputs());
  }

  private static Op fedInBgrLevels(Op first) {
    if (!(first instanceof Op.Conv conv) || conv.groups() != 1) {
      throw new Untrainable("it does not begin with a plain convolution");
    }
    int area = conv.window().size() * conv.window().size();
    float[] weights = new float[conv.weights().length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = 255 * conv.weights()[i + (2 - 2 * (i / area % 3)) * area];
    }
    return new Op.Conv(weights, conv.bias(), conv.window(), 1, conv.activation());
  }
}
