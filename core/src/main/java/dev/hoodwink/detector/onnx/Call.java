package dev.hoodwink.detector.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** One node of an ONNX file, with its inputs. */
record Call(NodeProto node, Map<String, Tensor> known, long opset, Probe probe) {
  String operator() {
    return node.getOpType();
  }

  boolean has(int input) {
    return input < node.getInputCount() && !node.getInput(input).isEmpty();
  }

  Tensor input(int input) {
    Tensor tensor = has(input) ? known.get(node.getInput(input)) : null;
    if (tensor == null) {
      throw new BadInputException("it is damaged: a " + operator() + " operator lacks an input");
    }
    return tensor;
  }

  List<Tensor> inputs() {
    return IntStream.range(0, node.getInputCount()).mapToObj(this::input).toList();
  }

  float[] floats(int input) {
    return input(input).floats(probe);
  }

  Optional<AttributeProto> attribute(String name) {
    for (AttributeProto attribute : node.getAttributeList()) {
      if (attribute.getName().equals(name)) {
        return Optional.of(attribute);
      }
    }
    return Optional.empty();
  }

  long integer(String name, long otherwise) {
    return attribute(name).map(AttributeProto::getI).orElse(otherwise);
  }

  float number(String name, float otherwise) {
    return attribute(name).map(AttributeProto::getF).orElse(otherwise);
  }

  String text(String name, String otherwise) {
    return attribute(name).map(found -> found.getS().toStringUtf8()).orElse(otherwise);
  }

  /** A list attribute; empty if it is absent. */
  long[] integers(String name) {
    return attribute(name).map(AttributeProto::getIntsList).orElse(List.of()).stream()
        .mapToLong(Long::longValue)
        .toArray();
  }

  /** A list that is an input in later operator sets and an attribute in earlier ones. */
  long[] integers(int input, String name) {
    if (!has(input)) {
      return integers(name);
    }
    Tensor list = input(input);
    supports(list.sources.isEmpty() && list.count <= 1024, "settings computed from the picture");
    long[] values = new long[(int) list.count];
    Arrays.setAll(values, i -> (long) list.at(i, probe));
    return values;
  }

  /** Gives up on the graph unless the condition holds, saying what the operator has. */
  void supports(boolean condition, String otherwise) {
    if (!condition) {
      throw new Untrainable("it has the operator " + operator() + " with " + otherwise);
    }
  }
}
