package dev.hoodwink.detector.darknet;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Limits;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** A weights file, read from start to end. It says nothing of its own layers. */
final class Weights {
  private final ByteBuffer data;
  private final String misfit;

  Weights(DarknetFiles files) throws IOException {
    try (FileChannel channel = FileChannel.open(files.weights())) {
      data =
          channel
              .map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
              .order(ByteOrder.LITTLE_ENDIAN);
    }
    String name = String.valueOf(files.weights().getFileName());
    misfit = name + " does not fit " + files.cfg().getFileName();
    require(data.remaining() >= 20, "%s is cut short within its header", name);
    int major = data.getInt();
    int minor = data.getInt();
    require(
        major >= 0 && major < 1000 && minor >= 0 && minor < 1000,
        "%s is not a Darknet weights file",
        name);
    // After the revision comes the count of pictures seen, which later versions widened.
    data.position(major * 10 + minor >= 2 ? 20 : 16);
  }

  float[] next(long count) {
    require(
        count <= data.remaining() / Float.BYTES,
        "the weights end too soon: the file is truncated, or %s",
        misfit);
    require(count <= Limits.WEIGHTS, "it has more than %,d weights", Limits.WEIGHTS);
    float[] values = new float[(int) count];
    data.asFloatBuffer().get(values);
    data.position(data.position() + values.length * Float.BYTES);
    return values;
  }

  void requireEnd() {
    require(!data.hasRemaining(), "%s: %,d bytes are left over", misfit, data.remaining());
  }
}
