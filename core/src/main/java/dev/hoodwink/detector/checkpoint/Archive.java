package dev.hoodwink.detector.checkpoint;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Floats;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The zip file that {@code torch.save} writes: one pickle, and an entry for each tensor's data. */
final class Archive {
  private static final String PICKLE = "data.pkl";
  private static final Map<String, Floats> STORAGES =
      Map.of(
          "torch.HalfStorage",
          Floats.HALF,
          "torch.BFloat16Storage",
          Floats.BRAIN,
          "torch.FloatStorage",
          Floats.SINGLE,
          "torch.DoubleStorage",
          Floats.DOUBLE);

  private final ZipFile zip;
  private final String folder;
  private long bytesRead;

  Archive(ZipFile zip) {
    this.zip = zip;
    String pickle =
        zip.stream()
            .map(ZipEntry::getName)
            .filter(name -> name.endsWith("/" + PICKLE))
            .findFirst()
            .orElseThrow(
                () -> new BadInputException("it is a zip archive, but not a PyTorch checkpoint"));
    this.folder = pickle.substring(0, pickle.length() - PICKLE.length());
    require(
        zip.getEntry(folder + "constants.pkl") == null,
        "it is TorchScript, which is code; give the .pt checkpoint or the ONNX export instead");
  }

  @Nullable Object root() {
    return InertUnpickler.read(entry(PICKLE, Limits.DESCRIPTION_BYTES));
  }

  /** A module's parameter or buffer, in row-major order whatever its layout in the file. */
  float[] floats(Pickled module, String name) {
    Pickled tensor = module.child(name);
    if (tensor.kind().startsWith("_rebuild_parameter")
        && !tensor.arguments().isEmpty()
        && tensor.arguments().get(0) instanceof Pickled data) {
      tensor = data;
    }
    List<Object> parts = tensor.arguments();
    require(
        tensor.kind().equals("_rebuild_tensor_v2")
            && parts.size() >= 4
            && parts.get(1) instanceof Integer,
        "the '%s' of its %s layer is not a plain tensor",
        name,
        module.kind());
    return gather(
        storage(Pickled.items(parts.get(0))),
        (Integer) parts.get(1),
        Pickled.integers(parts.get(2)),
        Pickled.integers(parts.get(3)));
  }

  private float[] storage(List<?> id) {
    if (id.size() >= 3
        && id.get(1) instanceof InertUnpickler.Symbol type
        && id.get(2) instanceof String key) {
      Floats format = STORAGES.get(type.name());
      if (format == null) {
        throw new BadInputException(
            "it keeps weights in a " + type.name() + ", not as floating-point numbers");
      }
      return format.widen(ByteBuffer.wrap(entry("data/" + key, Limits.WEIGHTS)));
    }
    throw new BadInputException("a tensor in it has no data");
  }

  private static float[] gather(
      float[] storage, int offset, List<Integer> shape, List<Integer> strides) {
    require(
        shape.size() == strides.size() && shape.size() <= 8 && offset >= 0,
        "a tensor in it is malformed");
    long count = 1;
    long last = offset;
    boolean contiguous = true;
    for (int axis = shape.size() - 1; axis >= 0; axis--) {
      require(
          shape.get(axis) > 0 && strides.get(axis) >= 0, "a tensor in it is empty or malformed");
      contiguous &= shape.get(axis) == 1 || strides.get(axis) == count;
      count *= shape.get(axis);
      last += (shape.get(axis) - 1L) * strides.get(axis);
      require(
          count <= storage.length && last < storage.length,
          "a tensor in it is larger than its data");
    }
    if (contiguous) {
      return count == storage.length
          ? storage
          : Arrays.copyOfRange(storage, offset, offset + (int) count);
    }
    float[] values = new float[(int) count];
    for (int i = 0; i < values.length; i++) {
      int at = offset;
      for (int axis = shape.size() - 1, rest = i; axis >= 0; rest /= shape.get(axis--)) {
        at += rest % shape.get(axis) * strides.get(axis);
      }
      values[i] = storage[at];
    }
    return values;
  }

  private byte[] entry(String name, int limit) {
    ZipEntry entry = zip.getEntry(folder + name);
    require(entry != null, "its part %s is missing", name);
    long size = Objects.requireNonNull(entry).getSize();
    require(size >= 0 && size <= limit, "its part %s is larger than %,d bytes", name, limit);
    bytesRead += size;
    require(bytesRead <= Limits.FILE_BYTES, "it unpacks to more than %,d bytes", Limits.FILE_BYTES);
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] content = in.readNBytes((int) size);
      CRC32 checksum = new CRC32();
      checksum.update(content);
      // PyTorch can be told to leave the checksums at zero.
      require(
          entry.getCrc() == 0 || entry.getCrc() == checksum.getValue(),
          "it is damaged: the checksum of its part %s is wrong",
          name);
      return content;
    } catch (IOException e) {
      throw new BadInputException("it is damaged: its part " + name + " cannot be unpacked", e);
    }
  }
}
