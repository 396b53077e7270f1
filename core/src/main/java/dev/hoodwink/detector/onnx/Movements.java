package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import ai.onnx.proto.OnnxMl.AttributeProto;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ONNX operators that make constants or move elements about, and change none. */
final class Movements {
  private Movements() {}

  /** The call's results; none if it is not such an operator. */
  static List<Tensor> apply(Call call) {
    return switch (call.operator()) {
      case "Constant" -> List.of(constant(call));
      case "ConstantOfShape" -> List.of(filled(call));
      case "Identity", "Dropout" -> List.of(call.input(0));
      case "Shape" -> List.of(shape(call, call.input(0)));
      case "Reshape" -> List.of(reshape(call, call.input(0)));
      case "Flatten" -> List.of(flatten(call.input(0), call.integer("axis", 1)));
      case "Squeeze" -> List.of(squeeze(call.input(0), call.integers(1, "axes")));
      case "Unsqueeze" -> List.of(unsqueeze(call.input(0), call.integers(1, "axes")));
      case "Expand" ->
          List.of(
              call.input(0)
                  .broadcast(Tensor.common(call.input(0).shape, call.integers(1, "shape"))));
      case "Transpose" -> List.of(transpose(call.input(0), call.integers("perm")));
      case "Slice" -> List.of(slice(call));
      case "Split" -> split(call, call.input(0));
      case "Concat" -> List.of(concat(call.inputs(), call.input(0).axis(call.integer("axis", 1))));
      case "Gather" ->
          List.of(
              gather(call.input(0), call.input(1), call.input(0).axis(call.integer("axis", 0))));
      default -> List.of();
    };
  }

  private static Tensor constant(Call call) {
    AttributeProto value = call.node().getAttribute(0);
    return switch (value.getName()) {
      case "value" -> Stored.tensor(value.getT());
      case "value_int" -> Tensor.integers(value.getI()).reshaped();
      case "value_ints" -> Tensor.integers(call.integers("value_ints"));
      case "value_float" -> Tensor.constant(new long[0], false, (i, probe) -> value.getF());
      case "value_floats" ->
          Tensor.constant(
              new long[] {value.getFloatsCount()}, false, (i, probe) -> value.getFloats((int) i));
      default -> throw new Untrainable("it has the operator Constant with a " + value.getName());
    };
  }

  private static Tensor filled(Call call) {
    Tensor value =
        call.attribute("value")
            .map(found -> Stored.tensor(found.getT()))
            .orElse(Tensor.constant(new long[0], false, (i, probe) -> 0));
    return value.reshaped().broadcast(call.integers(0, "shape"));
  }

  private static Tensor shape(Call call, Tensor x) {
    int from = (int) bound(call.integer("start", 0), x.rank(), 0, x.rank());
    int to = (int) bound(call.integer("end", x.rank()), x.rank(), from, x.rank());
    return Tensor.integers(Arrays.copyOfRange(x.shape, from, to));
  }

  private static Tensor reshape(Call call, Tensor x) {
    long[] sides = call.integers(1, "shape");
    Arrays.setAll(
        sides,
        axis ->
            sides[axis] == 0 && call.integer("allowzero", 0) == 0 ? x.shape[axis] : sides[axis]);
    long others = -Tensor.product(sides, 0, sides.length);
    Arrays.setAll(sides, axis -> sides[axis] == -1 ? x.count / others : sides[axis]);
    return x.reshaped(sides);
  }

  private static Tensor flatten(Tensor x, long axis) {
    long rows = Tensor.product(x.shape, 0, (int) bound(axis, x.rank(), 0, x.rank()));
    return x.reshaped(rows, x.count / rows);
  }

  private static Tensor squeeze(Tensor x, long[] axes) {
    return x.reshaped(
        IntStream.range(0, x.rank())
            .filter(axis ->
                axes.length == 0
                    ? x.shape[axis] != 1
                    : Arrays.stream(axes).noneMatch(gone -> x.axis(gone) == axis))
            .mapToLong(axis -> x.shape[axis])
            .toArray());
  }

  private static Tensor unsqueeze(Tensor x, long[] axes) {
    long[] sides = new long[x.rank() + axes.length];
    for (long axis : axes) {
      sides[(int) (axis < 0 ? axis + sides.length : axis)] = 1;
    }
    for (int axis = 0, from = 0; axis < sides.length; axis++) {
      sides[axis] = sides[axis] == 1 ? 1 : x.shape[from++];
    }
    return x.reshaped(sides);
  }

  private static Tensor transpose(Tensor x, long[] order) {
    long[] sides = new long[x.rank()];
    long[] strides = new long[x.rank()];
    for (int axis = 0; axis < x.rank(); axis++) {
      int from = x.axis(order.length == 0 ? -1 - axis : order[axis]);
      sides[axis] = x.shape[from];
      strides[axis] = x.stride(from);
    }
    return x.view(sides, 0, strides);
  }

  private static Tensor slice(Call call) {
    long[] starts = call.integers(1, "starts");
    long[] ends = call.integers(2, "ends");
    long[] axes = call.integers(3, "axes");
    long[] steps = call.integers(4, "steps");
    Tensor x = call.input(0);
    for (int i = 0; i < starts.length; i++) {
      int axis = x.axis(axes.length == 0 ? i : axes[i]);
      long step = steps.length == 0 ? 1 : steps[i];
      call.supports(step > 0 && step <= Integer.MAX_VALUE, "a step of " + step);
      long side = x.shape[axis];
      long from = bound(starts[i], side, 0, side);
      x = part(x, axis, from, (bound(ends[i], side, from, side) - from + step - 1) / step, step);
    }
    return x;
  }

  private static List<Tensor> split(Call call, Tensor x) {
    int axis = x.axis(call.integer("axis", 0));
    long[] lengths = call.integers(1, "split");
    int count = call.node().getOutputCount();
    List<Tensor> parts = new ArrayList<>();
    long from = 0;
    for (int i = 0; i < count; i++) {
      long length =
          lengths.length > 0
              ? lengths[i]
              : Math.min(x.shape[axis] - from, (x.shape[axis] + count - 1) / count);
      parts.add(part(x, axis, from, length, 1));
      from += length;
    }
    require(
        from == x.shape[axis], "it splits %d values into parts that make %d", x.shape[axis], from);
    return parts;
  }

  private static Tensor part(Tensor x, int axis, long from, long length, long step) {
    long[] sides = x.shape.clone();
    long[] strides = x.strides();
    sides[axis] = length;
    strides[axis] *= step;
    return x.view(sides, from * x.stride(axis), strides);
  }

  private static Tensor concat(List<Tensor> parts, int axis) {
    long[] sides = parts.get(0).shape.clone();
    long length = 0;
    for (Tensor part : parts) {
      sides[axis] = part.shape[axis];
      require(Arrays.equals(sides, part.shape), "it joins tensors whose shapes do not fit");
      length += part.shape[axis];
    }
    sides[axis] = length;
    long inner = parts.get(0).stride(axis);
    return Tensor.of(
        parts,
        sides,
        parts.get(0).whole,
        (index, probe) -> {
          long outer = index / (sides[axis] * inner);
          long rest = index % (sides[axis] * inner);
          int i = 0;
          for (; rest >= parts.get(i).shape[axis] * inner; i++) {
            rest -= parts.get(i).shape[axis] * inner;
          }
          probe.spend(i);
          return parts.get(i).at(outer * parts.get(i).shape[axis] * inner + rest, probe);
        });
  }

  private static Tensor gather(Tensor x, Tensor indices, int axis) {
    Untrainable.unless(
        indices.sources.isEmpty(),
        "it has the operator Gather with indices computed from the picture");
    long[] sides =
        Stream.of(
                Arrays.copyOf(x.shape, axis),
                indices.shape,
                Arrays.copyOfRange(x.shape, axis + 1, x.rank()))
            .flatMapToLong(Arrays::stream)
            .toArray();
    long inner = x.stride(axis);
    long side = x.shape[axis];
    return Tensor.of(
        List.of(x, indices),
        sides,
        x.whole,
        (index, probe) -> {
          long chosen =
              Math.floorMod((long) indices.at(index / inner % indices.count, probe), side);
          return x.at(
              (index / inner / indices.count * side + chosen) * inner + index % inner, probe);
        });
  }

  /** A position that may count from the end, kept within a range. */
  private static long bound(long position, long length, long least, long most) {
    return Math.max(least, Math.min(most, position < 0 ? position + length : position));
  }
}
