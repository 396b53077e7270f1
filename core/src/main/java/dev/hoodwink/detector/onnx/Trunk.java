package dev.hoodwink.detector.onnx;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Window;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ONNX operators that become nodes of the graph. */
final class Trunk {
  private final Wiring wiring;
  private final FeatureMaps maps;

  /** What each convolution reads, so that a normalisation can be folded into it. */
  private final Map<Integer, Integer> convolved = new HashMap<>();

  Trunk(Wiring wiring, FeatureMaps maps) {
    this.wiring = wiring;
    this.maps = maps;
  }

  /** The call's result; none if it is not such an operator. */
  Optional<Tensor> apply(Call call) {
    return switch (call.operator()) {
      case "Conv" -> Optional.of(convolution(call, call.input(0)));
      case "BatchNormalization" -> Optional.of(normalisation(call, call.input(0)));
      case "MaxPool" -> Optional.of(maxPool(call, call.input(0)));
      case "GlobalAveragePool" ->
          Optional.of(
              maps.of(
                  wiring.add(new Op.GlobalAverage(), node(call)), call.input(0).shape[0], 1, 1));
      case "Resize", "Upsample" -> Optional.of(enlargement(call, call.input(0)));
      case "Add" -> combination(new Op.Add(), call.input(0), call.input(1));
      case "Mul" -> combination(new Op.Multiply(), call.input(0), call.input(1));
      default -> Optional.empty();
    };
  }

  private Tensor convolution(Call call, Tensor x) {
    long[] shape = call.input(1).shape;
    call.supports(shape.length == 4 && x.rank() == 4, "other than two dimensions");
    Window window = window(call, x, shape[2], shape[3]);
    float[] weights = call.floats(1);
    require(shape[0] <= weights.length, "a convolution does not fit its weights");
    Op.Conv conv =
        new Op.Conv(
            weights,
            call.has(2) ? call.floats(2) : new float[(int) shape[0]],
            window,
            (int) call.integer("group", 1),
            Activation.NONE);
    Optional<Integer> input = maps.node(x);
    if (input.isPresent()) {
      int node = wiring.add(conv, input.get());
      convolved.put(node, input.get());
      return slid(node, x, window);
    }
    if (weights.length == x.shape[1] && shape[0] == 1 && window.equals(Window.padded(1, 1, 0))) {
      return Arithmetic.weightedSum(x, conv);
    }
    return slid(maps.focus(x, conv).orElseThrow(() -> unknownInput(call)), x, window);
  }

  private Tensor normalisation(Call call, Tensor x) {
    int input = node(call);
    Op.Conv before =
        convolved.containsKey(input)
            ? (Op.Conv) wiring.op(input)
            : Wiring.identity(wiring.channels(input));
    Op.Conv folded =
        before.normalised(
            call.floats(1),
            call.floats(2),
            call.floats(3),
            call.floats(4),
            call.number("epsilon", 1e-5f));
    return maps.of(
        wiring.add(folded, convolved.getOrDefault(input, input)),
        x.shape[0],
        x.shape[2],
        x.shape[3]);
  }

  private Tensor maxPool(Call call, Tensor x) {
    int input = node(call);
    long[] kernel = call.integers("kernel_shape");
    Window window = window(call, x, kernel[0], kernel[1]);
    call.supports(call.integer("ceil_mode", 0) == 0 || window.stride() == 1, "ceil_mode");
    call.supports(call.node().getOutputCount() == 1, "indices");
    return slid(wiring.add(new Op.MaxPool(window), input), x, window);
  }

  private Tensor enlargement(Call call, Tensor x) {
    int input = node(call);
    String mode = call.text("mode", "nearest");
    call.supports(mode.equals("nearest"), "the mode " + mode);
    boolean early = call.opset() < 11;
    String grid = call.text("coordinate_transformation_mode", "half_pixel");
    String rounding = call.text("nearest_mode", "round_prefer_floor");
    call.supports(
        early
            || (grid.equals("asymmetric")
                ? rounding.equals("floor")
                : List.of("half_pixel", "pytorch_half_pixel").contains(grid)
                    && rounding.startsWith("round")),
        grid + " and " + rounding);
    call.supports(call.has(1) || !early, "its scales as an attribute");
    float[] scales = call.floats(early ? 1 : call.has(3) ? 3 : 2);
    call.supports(scales.length == 4, "chosen axes");
    for (int axis = 0; axis < scales.length && call.has(3); axis++) {
      scales[axis] /= (float) x.shape[axis];
    }
    int factor = (int) scales[2];
    call.supports(
        Arrays.equals(scales, new float[] {1, 1, factor, factor}),
        "the scales " + Arrays.toString(scales));
    return maps.of(
        wiring.add(new Op.Upsample(factor), input),
        x.shape[0],
        x.shape[2] * factor,
        x.shape[3] * factor);
  }

  /** A function of one map, such as x times its sigmoid, is left for {@link FeatureMaps}. */
  private Optional<Tensor> combination(Op op, Tensor a, Tensor b) {
    if (a.sources.isEmpty()
        || b.sources.isEmpty()
        || a.sources.equals(b.sources)
        || a.rank() != 4
        || b.rank() != 4) {
      return Optional.empty();
    }
    boolean scales =
        op instanceof Op.Multiply
            && a.shape[1] == b.shape[1]
            && Math.min(a.stride(1), b.stride(1)) == 1;
    if (!scales && !Arrays.equals(a.shape, b.shape)) {
      return Optional.empty();
    }
    long[] shape = Tensor.common(a.shape, b.shape);
    return maps.node(a)
        .flatMap(one -> maps.node(b).map(other -> wiring.add(op, List.of(one, other))))
        .map(node -> maps.of(node, shape[0], shape[2], shape[3]));
  }

  private static Window window(Call call, Tensor x, long height, long width) {
    call.supports(
        Arrays.stream(call.integers("dilations")).allMatch(step -> step == 1), "dilation");
    long[] strides =
        call.attribute("strides").isPresent() ? call.integers("strides") : new long[] {1, 1};
    long[] pads = call.attribute("pads").isPresent() ? call.integers("pads") : new long[4];
    String automatic = call.text("auto_pad", "NOTSET");
    for (int axis = 0; axis < 2 && automatic.startsWith("SAME"); axis++) {
      long total = Math.max(0, height - 1 - (x.shape[2 + axis] - 1) % strides[axis]);
      pads[axis] = (total + (automatic.equals("SAME_LOWER") ? 1 : 0)) / 2;
      pads[2 + axis] = total - pads[axis];
    }
    call.supports(
        height == width && strides[0] == strides[1] && pads[0] == pads[1] && pads[2] == pads[3],
        "a window that is not square");
    return new Window(
        Math.toIntExact(height),
        Math.toIntExact(strides[0]),
        Math.toIntExact(pads[0]),
        Math.toIntExact(pads[2]));
  }

  private Tensor slid(int node, Tensor x, Window window) {
    return maps.of(
        node, x.shape[0], window.positions((int) x.shape[2]), window.positions((int) x.shape[3]));
  }

  private int node(Call call) {
    return maps.node(call.input(0)).orElseThrow(() -> unknownInput(call));
  }

  private static Untrainable unknownInput(Call call) {
    return new Untrainable(
        "the operators that make '"
            + call.node().getInput(0)
            + "' for a "
            + call.operator()
            + " form no known layer");
  }
}
