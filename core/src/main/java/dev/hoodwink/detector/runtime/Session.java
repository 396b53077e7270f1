package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnxruntime.OnnxJavaType;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OnnxValue;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import ai.onnxruntime.platform.Fp16Conversions;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file loaded into ONNX Runtime. Each call uses one core, and several may run at once. */
final class Session implements AutoCloseable {
  /** One output, in row-major order. */
  @SuppressWarnings("ArrayRecordComponent") // Large, and never compared.
  record Output(long[] shape, float[] values, boolean whole) {}

  /** The operators outside the standard that ONNX Runtime's own quantiser and optimiser write. */
  private static final Pattern CONTRIBUTED =
      Pattern.compile(
          "(QLinear|Fused|Nhwc|DynamicQuantize|MatMulInteger)\\w+|(Q|Deq)uantizeLinear|QGemm|(Quick)?Gelu");

  private final OnnxFile file;
  private final OrtEnvironment environment;
  private final OrtSession session;

  Session(OnnxFile file) {
    this.file = file;
    byte[] vetted = vetted(file);
    environment = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      environment.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_FATAL);
      options.addConfigEntry("session.load_model_format", "ONNX");
      session = environment.createSession(vetted, options);
    } catch (OrtException e) {
      throw new BadInputException("ONNX Runtime cannot load it: " + reason(e), e);
    }
  }

  /** Runs one picture, given as three planes, and returns the outputs in the file's order. */
  List<Output> run(float[] planes, Size size) {
    long[] batched = {file.batch(), 3, size.height(), size.width()};
    long[] shape = Arrays.copyOfRange(batched, 4 - OnnxFile.shape(file.input()).length, 4);
    FloatBuffer values =
        FloatBuffer.wrap(
            file.batch() == 1
                ? planes
                : Arrays.copyOf(planes, Math.multiplyExact(file.batch(), planes.length)));
    boolean half =
        file.input().getType().getTensorType().getElemType() == TensorProto.DataType.FLOAT16_VALUE;
    try (OnnxTensor input =
            half
                ? OnnxTensor.createTensor(
                    environment,
                    Fp16Conversions.convertFloatBufferToFp16Buffer(values),
                    shape,
                    OnnxJavaType.FLOAT16)
                : OnnxTensor.createTensor(environment, values, shape);
        OrtSession.Result result = session.run(Map.of(file.input().getName(), input))) {
      return IntStream.range(0, result.size()).mapToObj(i -> output(result.get(i))).toList();
    } catch (OrtException e) {
      throw new BadInputException(
          "ONNX Runtime cannot run it on a " + size + " picture: " + reason(e), e);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Output output(OnnxValue value) {
    if (!(value instanceof OnnxTensor tensor)) {
      throw new BadInputException("one of its outputs is not a tensor");
    }
    OnnxJavaType type = tensor.getInfo().type;
    float[] values = new float[Math.toIntExact(tensor.getInfo().getNumElements())];
    boolean whole = type == OnnxJavaType.INT64;
    require(
        whole || type == OnnxJavaType.FLOAT || type == OnnxJavaType.FLOAT16,
        "one of its outputs holds %s values",
        type);
    if (values.length > 0 && whole) {
      LongBuffer integers = tensor.getLongBuffer();
      for (int i = 0; i < values.length; i++) {
        values[i] = (float) integers.get(i);
      }
    } else if (values.length > 0) {
      tensor.getFloatBuffer().get(values);
    }
    return new Output(tensor.getInfo().getShape(), values, whole);
  }

  /** The model with only the fields that were checked here, so that none can name another file. */
  private static byte[] vetted(OnnxFile file) {
    try {
      ModelProto known =
          DiscardUnknownFieldsParser.wrap(ModelProto.parser())
              .parseFrom(file.model().toByteArray());
      vet(known);
      return known.toByteArray();
    } catch (InvalidProtocolBufferException e) {
      throw new BadInputException("it is damaged", e);
    }
  }

  private static void vet(Object field) {
    if (field instanceof TensorProto tensor) {
      OnnxFile.requireInside(tensor);
    } else if (field instanceof List<?> list) {
      list.forEach(Session::vet);
    } else if (field instanceof Message message) {
      if (message instanceof NodeProto node) {
        String operator = node.getOpType();
        // A loop need never end.
        require(
            OnnxFile.isStandard(node.getDomain())
                ? !operator.equals("Loop")
                : node.getDomain().equals("com.microsoft")
                    && CONTRIBUTED.matcher(operator).matches(),
            "it has the operator %s, which is not supported",
            operator);
      }
      message.getAllFields().values().forEach(Session::vet);
    }
  }

  private static String reason(OrtException error) {
    return String.valueOf(error.getMessage())
        .replaceFirst("^Error code - \\w+ - message: ", "")
        .replaceAll("\\s+", " ");
  }
}
