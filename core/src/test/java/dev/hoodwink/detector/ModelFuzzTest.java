package dev.hoodwink.detector;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import com.google.protobuf.ByteString;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A spoilt model either runs or is refused in one line. {@code -Dfuzz.rounds} runs it longer. */
class ModelFuzzTest {
  private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
  private static final long[] NUMBERS = {
    0,
    1,
    -1,
    2,
    3,
    -3,
    7,
    64,
    65,
    4096,
    1 << 16,
    Integer.MAX_VALUE,
    Integer.MIN_VALUE,
    Long.MAX_VALUE,
    Long.MIN_VALUE
  };
  private static final Image PICTURE = Image.filled(new Size(64, 48), 90);

  @TempDir Path folder;

  private interface Spoiler {
    Path spoil(Random random) throws IOException;
  }

  @Test
  void cfg() throws IOException {
    fuzz(random -> Samples.darknet(folder, "mobile", cfg -> spoilLines(cfg, random)));
  }

  @Test
  void checkpoint() throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(Peers.ultralytics("tiny.pt").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    byte[] pickle = requireNonNull(entries.get("tiny/data.pkl"));
    fuzz(random -> {
      entries.put("tiny/data.pkl", spoilBytes(pickle, pickle.length, random));
      return Samples.zip(folder.resolve("spoilt.pt"), entries);
    });
  }

  @Test
  void onnxBytes() throws IOException {
    byte[] file = Files.readAllBytes(Peers.ultralytics("tiny-export.onnx"));
    // The operators come first, and a changed weight is no test.
    fuzz(random -> Files.write(folder.resolve("spoilt.onnx"), spoilBytes(file, 40_000, random)));
  }

  @Test
  void onnxStructure() throws IOException {
    Path file = Peers.ultralytics("tiny-export.onnx");
    fuzz(
        random -> Samples.onnx(file, folder, model -> spoilGraph(model.getGraphBuilder(), random)));
  }

  private static void fuzz(Spoiler spoiler) throws IOException {
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
      Path file = spoiler.spoil(new Random(new SplittableRandom(round).nextLong()));
      try (Detector detector =
          Detectors.open(
              file, DetectorOptions.DEFAULT.inputSize(new Size(64, 64)), Progress.NONE)) {
        detector.detect(PICTURE);
      } catch (BadInputException e) {
        assertThat(e)
            .as("round %d", round)
            .hasMessageNotContaining("\n")
            .hasMessageNotContaining("Java's memory");
        refused++;
      } catch (RuntimeException | StackOverflowError e) {
        throw new AssertionError("round " + round, e);
      }
    }
    assertThat(refused).as("both ways are taken").isBetween(ROUNDS / 10, ROUNDS - 2);
  }

  private static String spoilLines(String cfg, Random random) {
    List<String> lines = new ArrayList<>(cfg.lines().filter(line -> !line.isEmpty()).toList());
    int at = random.nextInt(lines.size());
    String other = lines.get(random.nextInt(lines.size()));
    switch (random.nextInt(5)) {
      case 0 -> lines.remove(at);
      case 1 -> lines.add(at, other);
      case 2 -> lines.add(at, other.replaceFirst("-?\\d+", Long.toString(number(random))));
      default -> lines.set(at, lines.get(at).replaceFirst("-?\\d+", Long.toString(number(random))));
    }
    return String.join("\n", lines);
  }

  private static byte[] spoilBytes(byte[] original, int within, Random random) {
    byte[] bytes = original.clone();
    int at = random.nextInt(Math.min(within, bytes.length));
    bytes[at] =
        (byte) (random.nextBoolean() ? random.nextInt() : bytes[at] + random.nextInt(5) - 2);
    return bytes;
  }

  private static void spoilGraph(GraphProto.Builder graph, Random random) {
    NodeProto.Builder node = graph.getNodeBuilder(random.nextInt(graph.getNodeCount()));
    NodeProto other = graph.getNode(random.nextInt(graph.getNodeCount()));
    int choice = random.nextInt(8);
    if (choice == 0) {
      node.setOpType(other.getOpType());
    } else if (choice == 1) {
      graph
          .getInitializerBuilder(random.nextInt(graph.getInitializerCount()))
          .setDims(0, number(random));
    } else if (choice == 2) {
      node.clearAttribute();
    } else if (choice > 3 && node.getAttributeCount() > 0) {
      spoilAttribute(
          node.getAttributeBuilder(random.nextInt(node.getAttributeCount())), number(random));
    } else if (node.getInputCount() > 0) {
      node.setInput(random.nextInt(node.getInputCount()), other.getOutput(0));
    }
  }

  private static void spoilAttribute(AttributeProto.Builder attribute, long number) {
    if (attribute.getIntsCount() > 0) {
      IntStream.range(0, attribute.getIntsCount()).forEach(i -> attribute.setInts(i, number));
    } else if (attribute.getT().getDataType() == TensorProto.DataType.INT64_VALUE) {
      byte[] raw = attribute.getT().getRawData().toByteArray();
      ByteBuffer.wrap(raw).order(ByteOrder.LITTLE_ENDIAN).putLong(number);
      attribute.getTBuilder().setRawData(ByteString.copyFrom(raw));
    } else {
      attribute.setI(number);
    }
  }

  private static long number(Random random) {
    return NUMBERS[random.nextInt(NUMBERS.length)];
  }
}
