package dev.hoodwink.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.detector.Head;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.support.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * {@code Export MODEL VIDEO FOLDER} writes a model's graph as {@code model.json} and {@code
 * weights.bin}, so that the PyTorch peers run every family, with batch normalisation folded in.
 */
public final class Export {
  private Export() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[2]);
    try (GraphDetector detector = Detectors.trainable(Detectors.open(Path.of(arguments[0])));
        OutputStream weights = Files.newOutputStream(folder.resolve("weights.bin"))) {
      ObjectNode model = Json.MAPPER.valueToTree(detector.info());
      model.putPOJO(
          "fit", detector.info().resizing().fit(Footage.open(Path.of(arguments[1])).size()));
      model.putPOJO("outputs", detector.graph().outputs());
      ArrayNode nodes = model.putArray("nodes");
      for (Graph.Node node : detector.graph().nodes()) {
        ObjectNode entry =
            node.op() instanceof Op.Conv conv ? convolution(conv, weights) : fields(node.op());
        nodes.add(entry.putPOJO("inputs", node.inputs()).put("channels", node.channels()));
      }
      ArrayNode levels = model.putArray("levels");
      for (Head.Level level : detector.head().levels()) {
        levels
            .addObject()
            .put("stride", level.stride())
            .putPOJO("codings", level.codings().stream().map(Export::fields).toList());
      }
      Json.MAPPER.writeValue(folder.resolve("model.json").toFile(), model);
    }
  }

  private static ObjectNode convolution(Op.Conv conv, OutputStream weights) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(4 * (conv.weights().length + conv.bias().length));
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(conv.weights()).put(conv.bias());
    weights.write(bytes.array());
    return fields(
        new Op.Conv(new float[0], new float[0], conv.window(), conv.groups(), conv.activation()));
  }

  private static ObjectNode fields(Object record) {
    return Json.MAPPER
        .<ObjectNode>valueToTree(record)
        .put("type", record.getClass().getSimpleName());
  }
}
