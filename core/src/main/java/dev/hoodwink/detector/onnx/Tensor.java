package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value in an ONNX file. Its elements are worked out one at a time, and only when asked for. */
final class Tensor {
  /** The element at a row-major index. */
  interface Elements {
    double at(long index, Probe probe);
  }

  private static final int DEEPEST = 256;
  private static final int MOST_AXES = 8;

  final long[] shape;
  final long count;

  /** Whether it holds integers, which divide differently. */
  final boolean whole;

  /** The nodes of the graph whose maps it depends on; none if it is a constant. */
  final Set<Integer> sources;

  private final int depth;
  private final Elements elements;
  private @Nullable Supplier<float[]> bulk;

  private Tensor(long[] shape, boolean whole, Set<Integer> sources, int depth, Elements elements) {
    double product = 1;
    for (long side : shape) {
      product *= side < 0 ? Double.NaN : Math.max(1, side);
    }
    if (shape.length > MOST_AXES || !(product < 1e12)) {
      throw new BadInputException("a tensor in it has an impossible shape");
    }
    Untrainable.unless(depth <= DEEPEST, "it has a run of operators too long to follow");
    this.shape = shape;
    this.count = product(shape, 0, shape.length);
    this.whole = whole;
    this.sources = sources;
    this.depth = depth;
    this.elements = elements;
  }

  static Tensor constant(long[] shape, boolean whole, Elements elements) {
    return new Tensor(shape, whole, Set.of(), 0, elements);
  }

  static Tensor integers(long... values) {
    return constant(new long[] {values.length}, true, (i, probe) -> values[(int) i]);
  }

  /** The map that a node of the graph gives, by picture, channel, row and column. */
  static Tensor map(int node, long[] shape) {
    return new Tensor(
        shape,
        false,
        Set.of(node),
        0,
        (i, probe) ->
            probe.read(
                new Probe.Cell(
                    node,
                    (int) (i / shape[3] / shape[2]),
                    (int) (i / shape[3] % shape[2]),
                    (int) (i % shape[3]))));
  }

  static Tensor of(List<Tensor> inputs, long[] shape, boolean whole, Elements elements) {
    Set<Integer> sources = new HashSet<>();
    int depth = 0;
    for (Tensor input : inputs) {
      sources.addAll(input.sources);
      depth = Math.max(depth, input.depth);
    }
    return new Tensor(shape, whole, sources, depth + 1, elements);
  }

  /** Gives it a quicker way to all its elements. */
  Tensor readBy(Supplier<float[]> all) {
    bulk = all;
    return this;
  }

  double at(long index, Probe probe) {
    probe.spend(1);
    return elements.at(Objects.checkIndex(index, count), probe);
  }

  float[] floats(Probe probe) {
    Untrainable.unless(sources.isEmpty(), "it computes weights from the picture");
    if (bulk != null) {
      return bulk.get();
    }
    probe.spend(count);
    float[] values = new float[(int) count];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) at(i, probe);
    }
    return values;
  }

  int rank() {
    return shape.length;
  }

  /** An axis that may count from the end. */
  int axis(long axis) {
    return (int) Objects.checkIndex(axis < 0 ? axis + rank() : axis, rank());
  }

  /** How far apart neighbours along an axis are. */
  long stride(int axis) {
    return product(shape, axis + 1, rank());
  }

  long[] strides() {
    long[] strides = new long[rank()];
    Arrays.setAll(strides, this::stride);
    return strides;
  }

  Tensor reshaped(long... other) {
    Tensor result = of(List.of(this), other, whole, this::at);
    require(result.count == count, "it reshapes %d values into %d", count, result.count);
    return result;
  }

  /** These elements from an offset on, by other strides: a slice, transposition or broadcast. */
  Tensor view(long[] sides, long offset, long[] strides) {
    return of(
        List.of(this),
        sides,
        whole,
        (index, probe) -> {
          long at = offset;
          long rest = index;
          for (int axis = sides.length - 1; axis >= 0; axis--) {
            at += rest % sides[axis] * strides[axis];
            rest /= sides[axis];
          }
          return at(at, probe);
        });
  }

  Tensor broadcast(long[] sides) {
    if (Arrays.equals(sides, shape)) {
      return this;
    }
    long[] strides = new long[sides.length];
    for (int axis = 0; axis < rank(); axis++) {
      strides[axis + sides.length - rank()] = shape[axis] == 1 ? 0 : stride(axis);
    }
    return view(sides, 0, strides);
  }

  /** The shape to which both broadcast. */
  static long[] common(long[] one, long[] other) {
    long[] shorter = one.length < other.length ? one : other;
    long[] sides = (one.length < other.length ? other : one).clone();
    for (int i = 0, axis = sides.length - shorter.length; i < shorter.length; i++, axis++) {
      require(
          sides[axis] == shorter[i] || sides[axis] == 1 || shorter[i] == 1,
          "it combines tensors whose shapes do not fit");
      sides[axis] = sides[axis] == 1 ? shorter[i] : sides[axis];
    }
    return sides;
  }

  static long product(long[] sides, int from, int to) {
    long product = 1;
    for (int axis = from; axis < to; axis++) {
      product *= sides[axis];
    }
    return product;
  }
}
