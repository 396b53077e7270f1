package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.BackEnd;
import dev.hoodwink.network.Device;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Network;
import dev.hoodwink.network.Pass;
import dev.hoodwink.network.Precision;
import dev.hoodwink.network.WindowedNetwork;
import dev.hoodwink.support.BadInputException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A detector whose network is a {@link Graph}, so that it also has gradients. */
public final class GraphDetector implements Detector {
  private static final float[] UNIT = new float[256];

  static {
    for (int level = 0; level < UNIT.length; level++) {
      UNIT[level] = level / 255f;
    }
  }

  private final Graph graph;
  private final Head head;
  private final ModelInfo info;
  private final Device device;
  private final BackEnd backEnd;
  private final Map<Precision, Network> networks = new ConcurrentHashMap<>();

  private final Map<Precision, WindowedNetwork> windowed = new ConcurrentHashMap<>();

  /**
   * For the processor, it loads no native code until the first picture.
   *
   * @throws BadInputException if the graph's outputs are not what the head reads, or the device is
   *     a GPU and there is none
   */
  public GraphDetector(Graph graph, Head head, ModelInfo info, Device device) {
    this.graph = graph;
    this.head = head;
    this.info = info;
    this.device = device;
    this.backEnd = BackEnd.of(device);
    Size input = info.resizing().input();
    List<Size> sizes = graph.sizes(input);
    BadInputException.require(
        graph.outputs().size() == head.levels().size()
            && head.classes() == info.classes().names().size(),
        "the model has %d outputs and %d class names, but its head has %d levels and %d classes",
        graph.outputs().size(),
        info.classes().names().size(),
        head.levels().size(),
        head.classes());
    for (int i = 0; i < head.levels().size(); i++) {
      Head.Level level = head.levels().get(i);
      int node = graph.outputs().get(i);
      Size cells = new Size(input.width() / level.stride(), input.height() / level.stride());
      int channels = graph.nodes().get(node).channels();
      BadInputException.require(
          sizes.get(node).equals(cells) && channels == head.channels(level),
          "an output of the model is %s with %d channels, where its head reads %s with %d",
          sizes.get(node),
          channels,
          cells,
          head.channels(level));
    }
  }

  public Graph graph() {
    return graph;
  }

  public Head head() {
    return head;
  }

  public Device device() {
    return device;
  }

  @Override
  public ModelInfo info() {
    return info;
  }

  /** The network in this precision, which is closed with the detector. */
  public Network network(Precision precision) {
    return networks.computeIfAbsent(precision, _ -> backEnd.network(graph, precision));
  }

  /** Likewise, for windows that see their surroundings. */
  public WindowedNetwork windowed(Precision precision) {
    return windowed.computeIfAbsent(precision, _ -> new WindowedNetwork(graph, backEnd, precision));
  }

  /** As {@link BackEnd#usesBfloat16}. */
  public boolean usesBfloat16(Precision precision) {
    return backEnd.usesBfloat16(precision);
  }

  @Override
  public List<Detection> detect(Image image) {
    return detect(image, Precision.EXACT);
  }

  /**
   * This detector at {@link Precision#FAST}, for work that is not scored. Closing it does nothing.
   */
  public Detector quick() {
    return new ForwardingDetector(this) {
      @Override
      public List<Detection> detect(Image image) {
        return GraphDetector.this.detect(image, Precision.FAST);
      }
    };
  }

  @Override
  public List<List<Detection>> detectInWindows(List<Image> windows) {
    Resizing resizing = info.resizing();
    List<List<Detection>> found = new ArrayList<>();
    for (Image window : windows) {
      Size padded = new Size(resizing.roundUp(window.width()), resizing.roundUp(window.height()));
      found.add(detectInWindow(window.crop(Rect.of(padded), Resizing.PADDING), Precision.FAST));
    }
    return found;
  }

  /**
   * Detects in a piece of the network's input as it is, without resizing. Each new size is compiled
   * first, so keep to a few.
   *
   * @param window with sides that are multiples of the model's stride
   * @return boxes in the window's pixels, not clipped
   */
  public List<Detection> detectInWindow(Image window, Precision precision) {
    try (Pass pass = network(precision).infer(window.size(), 1)) {
      load(window, pass.input());
      Box whole = Rect.of(window.size()).box();
      return detections(
          head.candidates(
              pass.forward(), window.size(), 0, whole, info.suppression().confidence()));
    }
  }

  /** What the model reports of these candidates, after its threshold and suppression. */
  public List<Detection> detections(List<Candidate> candidates) {
    Suppression suppression = info.suppression();
    List<Detection> found = new ArrayList<>();
    for (Candidate candidate : candidates) {
      double least = Logits.of(Math.min(1, suppression.confidence() / candidate.objectness()));
      int first = suppression.multiLabel() ? 0 : candidate.bestClass();
      int end = suppression.multiLabel() ? head.classes() : first + 1;
      for (int id = first; id < end; id++) {
        if (candidate.classLogit(id) > least) {
          found.add(
              new Detection(info.classes().names().get(id), candidate.score(id), candidate.box()));
        }
      }
    }
    return suppression.apply(found);
  }

  /** Appends the picture to a network's input, as values from 0 to 1. */
  public static void load(Image picture, FloatBuffer input) {
    byte[] rgb = picture.rgb();
    float[] row = new float[3 * picture.width()];
    for (int start = 0; start < rgb.length; start += row.length) {
      for (int i = 0; i < row.length; i++) {
        row[i] = UNIT[rgb[start + i] & 0xff];
      }
      input.put(row);
    }
  }

  @Override
  public void close() {
    backEnd.close();
  }

  private List<Detection> detect(Image image, Precision precision) {
    Fit fit = info.resizing().fit(image.size());
    return detectInWindow(fit.apply(image), precision).stream().map(fit::toFrame).toList();
  }
}
