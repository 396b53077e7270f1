package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Logits;
import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Op;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The ONNX operators that compute, element by element. */
final class Arithmetic {
  private Arithmetic() {}

  /** The call's result. */
  static Tensor apply(Call call) {
    return switch (call.operator()) {
      case "Add" -> binary(call, (a, b) -> a + b);
      case "Sub" -> binary(call, (a, b) -> a - b);
      case "Mul" -> binary(call, (a, b) -> a * b);
      case "Div" -> binary(call, (a, b) -> a / b);
      case "Pow" -> binary(call, Math::pow);
      case "Equal" -> binary(call, (a, b) -> a == b ? 1 : 0);
      case "Where" -> where(call.inputs());
      case "Neg" -> unary(call, x -> -x);
      case "Floor" -> unary(call, Math::floor);
      case "Sqrt" -> unary(call, Math::sqrt);
      case "Exp" -> unary(call, Math::exp);
      case "Softplus" -> unary(call, Logits::softplus);
      case "Sigmoid" -> activation(call, Activation.of(Activation.Kind.SIGMOID));
      case "Tanh" -> activation(call, Activation.of(Activation.Kind.TANH));
      case "Relu" -> activation(call, Activation.of(Activation.Kind.RELU));
      case "Mish" -> activation(call, Activation.of(Activation.Kind.MISH));
      case "HardSwish" -> activation(call, Activation.of(Activation.Kind.HARD_SWISH));
      case "LeakyRelu" -> activation(call, Activation.leaky(call.number("alpha", 0.01f)));
      case "HardSigmoid" -> ramp(call, call.number("alpha", 0.2f), call.number("beta", 0.5f), 0, 1);
      case "Clip" ->
          ramp(
              call,
              1,
              0,
              limit(call, 1, "min", -Float.MAX_VALUE),
              limit(call, 2, "max", Float.MAX_VALUE));
      case "Cast" -> cast(call.input(0), !Stored.isFloat(call.integer("to", 0)));
      case "Range" -> range(call);
      case "Softmax" -> softmax(call, call.input(0));
      case "MatMul" -> product(call, call.input(0), call.input(1));
      default -> throw new Untrainable("it has the operator " + call.operator());
    };
  }

  static double activate(Activation activation, double x) {
    return switch (activation.kind()) {
      case IDENTITY -> x;
      case RELU -> Math.max(0, x);
      case RELU6 -> clip(x, 0, 6);
      case LEAKY_RELU -> x < 0 ? x * activation.slope() : x;
      case SILU -> x * Logits.sigmoid(x);
      case MISH -> x * Math.tanh(Logits.softplus(x));
      case HARD_SWISH -> x * clip(x + 3, 0, 6) / 6;
      case SIGMOID -> Logits.sigmoid(x);
      case TANH -> Math.tanh(x);
    };
  }

  /** A 1x1 convolution to one channel: how YOLOv8 takes the mean of a side's distribution. */
  static Tensor weightedSum(Tensor x, Op.Conv conv) {
    long plane = x.stride(1);
    float[] weights = conv.weights();
    return Tensor.of(
        List.of(x),
        new long[] {x.shape[0], 1, x.shape[2], x.shape[3]},
        false,
        (index, probe) -> {
          double sum = conv.bias()[0];
          for (int channel = 0; channel < weights.length; channel++) {
            sum +=
                weights[channel]
                    * x.at(index / plane * x.stride(0) + channel * plane + index % plane, probe);
          }
          return sum;
        });
  }

  private static Tensor activation(Call call, Activation activation) {
    return unary(call, x -> activate(activation, x));
  }

  private static Tensor ramp(Call call, double slope, double offset, double least, double most) {
    return unary(call, x -> clip(slope * x + offset, least, most));
  }

  private static double limit(Call call, int input, String name, float otherwise) {
    return call.has(input) ? call.floats(input)[0] : call.number(name, otherwise);
  }

  private static double clip(double x, double least, double most) {
    return Math.min(most, Math.max(least, x));
  }

  private static Tensor unary(Call call, DoubleUnaryOperator function) {
    Tensor x = call.input(0);
    return Tensor.of(
        List.of(x), x.shape, x.whole, (i, probe) -> function.applyAsDouble(x.at(i, probe)));
  }

  private static Tensor binary(Call call, DoubleBinaryOperator function) {
    long[] shape = Tensor.common(call.input(0).shape, call.input(1).shape);
    Tensor a = call.input(0).broadcast(shape);
    Tensor b = call.input(1).broadcast(shape);
    return cast(
        Tensor.of(
            List.of(a, b),
            shape,
            false,
            (i, probe) -> function.applyAsDouble(a.at(i, probe), b.at(i, probe))),
        a.whole);
  }

  private static Tensor where(List<Tensor> inputs) {
    long[] shape = inputs.stream().map(input -> input.shape).reduce(new long[0], Tensor::common);
    List<Tensor> wide = inputs.stream().map(input -> input.broadcast(shape)).toList();
    return Tensor.of(
        wide,
        shape,
        wide.get(1).whole,
        (i, probe) -> wide.get(wide.get(0).at(i, probe) != 0 ? 1 : 2).at(i, probe));
  }

  private static Tensor cast(Tensor x, boolean whole) {
    return x.whole == whole
        ? x
        : Tensor.of(List.of(x), x.shape, whole, (i, probe) -> (double) (long) x.at(i, probe));
  }

  private static Tensor range(Call call) {
    double start = call.floats(0)[0];
    double step = call.floats(2)[0];
    long count = (long) Math.max(0, Math.ceil((call.floats(1)[0] - start) / step));
    return Tensor.constant(new long[] {count}, call.input(0).whole, (i, probe) -> start + i * step);
  }

  private static Tensor softmax(Call call, Tensor x) {
    boolean flattens = call.opset() < 13;
    int axis = x.axis(call.integer("axis", flattens ? 1 : -1));
    long step = flattens ? 1 : x.stride(axis);
    long length = x.shape[axis] * x.stride(axis) / step;
    return Tensor.of(
        List.of(x),
        x.shape,
        false,
        new Tensor.Elements() {
          // A row's elements are asked for one after another, so its sum is kept.
          private @Nullable Probe summedFor;
          private long summedRow;
          private double sum;

          @Override
          public double at(long index, Probe probe) {
            long row = index - index / step % length * step;
            if (!probe.equals(summedFor) || row != summedRow) {
              sum = 0;
              for (long i = 0; i < length; i++) {
                sum += Math.exp(x.at(row + i * step, probe));
              }
              summedFor = probe;
              summedRow = row;
            }
            return Math.exp(x.at(index, probe)) / sum;
          }
        });
  }

  private static Tensor product(Call call, Tensor left, Tensor right) {
    call.supports(left.rank() >= 2 && right.rank() >= 2, "a vector");
    long rows = left.shape[left.rank() - 2];
    long inner = left.shape[left.rank() - 1];
    long columns = right.shape[right.rank() - 1];
    require(
        inner == right.shape[right.rank() - 2], "it multiplies matrices whose shapes do not fit");
    long[] batch =
        Tensor.common(
            Arrays.copyOf(left.shape, left.rank() - 2),
            Arrays.copyOf(right.shape, right.rank() - 2));
    Tensor a = left.broadcast(matrices(batch, rows, inner));
    Tensor b = right.broadcast(matrices(batch, inner, columns));
    return Tensor.of(
        List.of(a, b),
        matrices(batch, rows, columns),
        false,
        (index, probe) -> {
          double sum = 0;
          for (long k = 0; k < inner; k++) {
            sum +=
                a.at(index / columns * inner + k, probe)
                    * b.at((index / columns / rows * inner + k) * columns + index % columns, probe);
          }
          return sum;
        });
  }

  private static long[] matrices(long[] batch, long rows, long columns) {
    return LongStream.concat(Arrays.stream(batch), LongStream.of(rows, columns)).toArray();
  }
}
