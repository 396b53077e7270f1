package dev.hoodwink.detector.darknet;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Window;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.TextFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Reads YOLOv3, YOLOv4 and their kin as AlexeyAB's Darknet does. Resizing and suppression are by
 * default OpenCV's, which ignores {@code nms_kind}.
 */
public final class DarknetImporter {
  private static final double EPSILON = 1e-5;

  private final Wiring wiring = new Wiring();
  private final Weights weights;

  /** The node of each layer so far. */
  private final List<Integer> layers = new ArrayList<>();

  /** For the node of a logistic convolution, that of its logits. */
  private final Map<Integer, Integer> logits = new HashMap<>();

  private final List<Integer> outputs = new ArrayList<>();
  private final List<List<BoxCoding>> codings = new ArrayList<>();
  private int classes;

  private DarknetImporter(Weights weights) {
    this.weights = weights;
  }

  /**
   * Imports a model, without its class names.
   *
   * @throws BadInputException naming the layer, if it is unsupported or does not fit the weights
   */
  public static Imported read(DarknetFiles files) throws IOException {
    List<Section> sections = Section.parse(TextFile.read(files.cfg(), Limits.DESCRIPTION_BYTES));
    require(
        !sections.isEmpty() && List.of("net", "network").contains(sections.get(0).kind()),
        "the cfg does not begin with [net]");
    require(
        sections.stream().noneMatch(section -> section.kind().equals("softmax")),
        "it is a classifier, not an object detector");
    return new DarknetImporter(new Weights(files))
        .read(sections.get(0), sections.subList(1, sections.size()));
  }

  private Imported read(Section net, List<Section> sections) {
    net.requireOnly(3, "channels");
    for (Section section : sections) {
      try {
        layers.add(layer(section, layers.isEmpty() ? Graph.INPUT : earlier(-1)));
      } catch (BadInputException e) {
        throw new BadInputException(
            "[" + section.kind() + "] at line " + section.line() + " of the cfg: " + e.getMessage(),
            e);
      }
    }
    weights.requireEnd();
    Size input = new Size(net.integer("width", 0), net.integer("height", 0));
    Imported model =
        Imported.of(
            wiring.build(outputs), Family.DARKNET, classes, (level, stride) -> codings.get(level));
    Resizing usual = model.traits().resizing();
    Resizing resizing =
        new Resizing(
            net.integer("letter_box", 0) == 0 ? usual.mode() : Resizing.Mode.PAD,
            input,
            usual.stride());
    return model.with(traits -> traits.resized(resizing));
  }

  private int layer(Section s, int x) {
    return switch (s.kind()) {
      case "convolutional", "conv" -> convolution(s, x);
      case "maxpool", "max" -> maxPool(s, x);
      case "avgpool", "avg" -> wiring.add(new Op.GlobalAverage(), x);
      case "upsample" -> {
        s.requireOnly(1, "scale");
        yield wiring.add(new Op.Upsample(s.integer("stride", 2)), x);
      }
      case "route" ->
          wiring.concat(
              earlier(s, "layers").stream()
                  .map(node -> wiring.part(node, s.integer("group_id", 0), s.integer("groups", 1)))
                  .toList());
      case "shortcut" -> wiring.activate(activation(s, "linear"), shortcut(s, x));
      case "scale_channels", "sam" -> {
        s.requireOnly(0, "scale_wh");
        yield wiring.activate(
            activation(s, "linear"),
            wiring.add(new Op.Multiply(), List.of(earlier(s, "from").get(0), x)));
      }
      case "dropout" -> x;
      case "yolo" -> yolo(s, x);
      default -> throw new BadInputException("this kind of layer is not supported");
    };
  }

  private int convolution(Section s, int x) {
    int size = s.integer("size", 1);
    int stride = s.integer("stride", 1);
    s.requireOnly(stride, "stride_x", "stride_y");
    s.requireOnly(size == 1 ? s.integer("dilation", 1) : 1, "dilation");
    s.requireOnly(-1_000_000_000, "share_index");
    s.requireOnly(
        0,
        "antialiasing",
        "binary",
        "xnor",
        "bin_output",
        "flipped",
        "sway",
        "rotate",
        "stretch",
        "stretch_sway",
        "coordconv",
        "dontload",
        "dontloadscales",
        "cbn");
    Activation activation = activation(s, "logistic");
    Window window =
        Window.padded(size, stride, s.integer("pad", 0) != 0 ? size / 2 : s.integer("padding", 0));
    int filters = s.integer("filters", 1);
    int groups = s.integer("groups", 1);
    require(filters > 0 && groups > 0, "it has %d filters in %d groups", filters, groups);
    float[] bias = weights.next(filters);
    List<float[]> norm =
        s.integer("batch_normalize", 0) == 0
            ? List.of()
            : List.of(weights.next(filters), weights.next(filters), weights.next(filters));
    float[] kernels = weights.next((long) filters * (wiring.channels(x) / groups) * size * size);
    Op.Conv conv =
        new Op.Conv(
            kernels, norm.isEmpty() ? bias : new float[filters], window, groups, Activation.NONE);
    require(
        norm.isEmpty() || IntStream.range(0, filters).allMatch(i -> norm.get(2)[i] + EPSILON > 0),
        "a variance is negative, so the cfg does not fit the weights");
    int linear =
        wiring.add(
            norm.isEmpty()
                ? conv
                : conv.normalised(norm.get(0), bias, norm.get(1), norm.get(2), EPSILON),
            x);
    int node = wiring.activate(activation, linear);
    if (activation.kind() == Activation.Kind.SIGMOID) {
      logits.put(node, linear);
    }
    return node;
  }

  private int maxPool(Section s, int x) {
    int stride = s.integer("stride", 1);
    int size = s.integer("size", stride);
    int padding = s.integer("padding", size - 1);
    s.requireOnly(stride, "stride_x", "stride_y");
    s.requireOnly(0, "maxpool_depth", "antialiasing");
    return wiring.add(
        new Op.MaxPool(new Window(size, stride, padding / 2, padding - padding / 2)), x);
  }

  /** Maps of unequal depth are added where they overlap; the previous layer sets the depth. */
  private int shortcut(Section s, int x) {
    if (!s.text("weights_type", "none").equals("none")) {
      throw s.unsupported("weights_type");
    }
    int depth = wiring.channels(x);
    int sum = x;
    for (int other : earlier(s, "from")) {
      int shared = Math.min(depth, wiring.channels(other));
      int front = wiring.sum(wiring.slice(sum, 0, shared), wiring.slice(other, 0, shared));
      sum =
          shared == depth ? front : wiring.concat(List.of(front, wiring.slice(sum, shared, depth)));
    }
    return sum;
  }

  private int yolo(Section s, int x) {
    int count = s.integer("classes", 20);
    require(
        outputs.isEmpty() || count == classes,
        "it has %d classes, and an earlier one %d",
        count,
        classes);
    classes = count;
    boolean squared = s.integer("new_coords", 0) != 0;
    require(!squared || logits.containsKey(x), "new_coords needs a logistic convolution before it");
    outputs.add(squared ? logits.getOrDefault(x, x) : x);
    double[] anchors = s.numbers("anchors");
    double spread = s.number("scale_x_y", 1);
    int[] mask =
        s.integers("mask").length > 0
            ? s.integers("mask")
            : IntStream.range(0, Math.min(anchors.length, s.integer("num", 1))).toArray();
    List<BoxCoding> level = new ArrayList<>();
    for (int i : mask) {
      require(
          i >= 0 && i < anchors.length / 2,
          "its mask names anchor %d of %d",
          i,
          anchors.length / 2);
      level.add(
          squared
              ? new BoxCoding.Squared(anchors[2 * i], anchors[2 * i + 1], spread)
              : new BoxCoding.Exponential(anchors[2 * i], anchors[2 * i + 1], spread));
    }
    codings.add(level);
    return x;
  }

  private List<Integer> earlier(Section s, String key) {
    require(s.integers(key).length > 0, "it lacks '%s'", key);
    return Arrays.stream(s.integers(key)).mapToObj(this::earlier).toList();
  }

  private int earlier(int layer) {
    int index = layer < 0 ? layers.size() + layer : layer;
    require(
        index >= 0 && index < layers.size(),
        "it reads layer %d, which does not come before it",
        layer);
    return layers.get(index);
  }

  private static Activation activation(Section s, String otherwise) {
    return switch (s.text("activation", otherwise)) {
      case "linear" -> Activation.NONE;
      case "leaky" -> Activation.leaky(0.1f);
      case "relie" -> Activation.leaky(0.01f);
      case "relu" -> Activation.of(Activation.Kind.RELU);
      case "relu6" -> Activation.of(Activation.Kind.RELU6);
      case "mish" -> Activation.of(Activation.Kind.MISH);
      case "swish", "silu" -> Activation.of(Activation.Kind.SILU);
      case "logistic" -> Activation.of(Activation.Kind.SIGMOID);
      case "tanh" -> Activation.of(Activation.Kind.TANH);
      default -> throw s.unsupported("activation");
    };
  }
}
