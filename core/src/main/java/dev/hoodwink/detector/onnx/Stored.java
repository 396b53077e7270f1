package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import dev.hoodwink.detector.format.Floats;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** The constants in an ONNX file. */
final class Stored {
  private static final Map<Integer, Floats> FORMATS =
      Map.of(
          DataType.FLOAT_VALUE,
          Floats.SINGLE,
          DataType.FLOAT16_VALUE,
          Floats.HALF,
          DataType.BFLOAT16_VALUE,
          Floats.BRAIN,
          DataType.DOUBLE_VALUE,
          Floats.DOUBLE);

  private Stored() {}

  static boolean isFloat(long type) {
    return FORMATS.containsKey((int) type);
  }

  static Tensor tensor(TensorProto stored) {
    OnnxFile.requireInside(stored);
    long[] shape = stored.getDimsList().stream().mapToLong(Long::longValue).toArray();
    int type = stored.getDataType();
    if (!stored.hasRawData()) {
      return listed(stored, shape);
    }
    ByteBuffer raw =
        stored.getRawData().asReadOnlyByteBuffer().slice().order(ByteOrder.LITTLE_ENDIAN);
    Floats format = FORMATS.get(type);
    if (format != null) {
      int bytes = format.bytes();
      return filled(
              shape,
              false,
              (double) raw.remaining() / bytes,
              i -> format.widen(raw.slice(i * bytes, bytes))[0])
          .readBy(() -> format.widen(raw));
    }
    return switch (type) {
      case DataType.INT64_VALUE ->
          filled(shape, true, raw.remaining() / 8.0, i -> raw.getLong(8 * i));
      case DataType.INT32_VALUE ->
          filled(shape, true, raw.remaining() / 4.0, i -> raw.getInt(4 * i));
      case DataType.BOOL_VALUE -> filled(shape, true, raw.remaining(), raw::get);
      default -> throw unknown(type);
    };
  }

  private static Tensor listed(TensorProto stored, long[] shape) {
    return switch (stored.getDataType()) {
      case DataType.FLOAT_VALUE ->
          filled(shape, false, stored.getFloatDataCount(), stored::getFloatData);
      case DataType.DOUBLE_VALUE ->
          filled(shape, false, stored.getDoubleDataCount(), stored::getDoubleData);
      case DataType.FLOAT16_VALUE ->
          filled(
              shape,
              false,
              stored.getInt32DataCount(),
              i -> Floats.HALF.widen((short) stored.getInt32Data(i)));
      case DataType.INT64_VALUE ->
          filled(shape, true, stored.getInt64DataCount(), i -> (double) stored.getInt64Data(i));
      case DataType.INT32_VALUE, DataType.BOOL_VALUE ->
          filled(shape, true, stored.getInt32DataCount(), stored::getInt32Data);
      default -> throw unknown(stored.getDataType());
    };
  }

  private static Tensor filled(
      long[] shape, boolean whole, double held, IntToDoubleFunction values) {
    Tensor tensor = Tensor.constant(shape, whole, (i, probe) -> values.applyAsDouble((int) i));
    require(held == (double) tensor.count, "it is damaged: a tensor's data does not fit its shape");
    return tensor.readBy(() -> {
      float[] all = new float[(int) held];
      for (int i = 0; i < all.length; i++) {
        all[i] = (float) values.applyAsDouble(i);
      }
      return all;
    });
  }

  private static Untrainable unknown(int type) {
    return new Untrainable("it holds tensors of ONNX type " + type);
  }
}
