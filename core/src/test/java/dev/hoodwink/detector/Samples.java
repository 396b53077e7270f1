package dev.hoodwink.detector;

import ai.onnx.proto.OnnxMl.ModelProto;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Small model files for tests to spoil. */
final class Samples {
  static final Path MOBILE_CFG = Path.of("src/test/resources/dev/hoodwink/detector/mobile.cfg");

  /** The header and the weights that the cfg needs. */
  private static final int MOBILE_FLOATS = 5 + 13492;

  private Samples() {}

  /** Writes the mobile cfg, edited, and seeded weights that fit the original; returns the cfg. */
  static Path darknet(Path folder, String stem, UnaryOperator<String> edit) throws IOException {
    ByteBuffer weights =
        ByteBuffer.allocate(4 * MOBILE_FLOATS)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0)
            .putInt(2)
            .position(20);
    for (Random random = new Random(1); weights.hasRemaining(); ) {
      weights.putFloat(0.1f * random.nextFloat());
    }
    Files.write(folder.resolve(stem + ".weights"), weights.array());
    return Files.writeString(
        folder.resolve(stem + ".cfg"), edit.apply(Files.readString(MOBILE_CFG)));
  }

  static Path darknet(Path folder) throws IOException {
    return darknet(folder, "mobile", cfg -> cfg);
  }

  /** Writes an edited copy of an ONNX file. */
  static Path onnx(Path original, Path folder, Consumer<ModelProto.Builder> edit)
      throws IOException {
    ModelProto.Builder model = ModelProto.parseFrom(Files.readAllBytes(original)).toBuilder();
    edit.accept(model);
    return Files.write(folder.resolve("edited.onnx"), model.build().toByteArray());
  }

  static Path zip(Path file, Map<String, byte[]> entries) throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file;
  }
}
