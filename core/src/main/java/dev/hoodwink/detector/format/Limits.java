package dev.hoodwink.detector.format;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import java.util.List;

/** What a model file may ask for. All lie well above the largest YOLO models. */
public final class Limits {
  /** Bytes in a weights file. */
  public static final long FILE_BYTES = 2_000_000_000L;

  /** Bytes of text or structure: a cfg, a list of names, a checkpoint's pickle. */
  public static final int DESCRIPTION_BYTES = 16 << 20;

  /** Numbers in all of a network's convolutions; YOLOv5x6 has 141 million. */
  public static final int WEIGHTS = 300_000_000;

  /** Operators in a network. */
  public static final int LAYERS = 20_000;

  /** Modules within modules. */
  public static final int NESTING = 32;

  public static final int CLASSES = 10_000;

  /** Pictures that an export takes at once. */
  public static final int BATCH = 32;

  /** Pixels along a side of the network's input. */
  public static final int INPUT_SIDE = 4096;

  /** Multiplications and comparisons for one picture. */
  private static final double OPERATIONS = 1e13;

  /** Scores in one attention layer, which has one for each head and pair of cells. */
  private static final double ATTENTION_SCORES = 1 << 28;

  private Limits() {}

  /** Refuses a graph that would take hours, or all the memory, for one picture of this size. */
  public static void requireAffordable(Graph graph, Size input) {
    List<Size> sizes = graph.sizes(input);
    double operations = 0;
    for (int i = 0; i < sizes.size(); i++) {
      Graph.Node node = graph.nodes().get(i);
      double cells = sizes.get(i).area();
      if (node.op() instanceof Op.Conv conv) {
        operations += cells * conv.weights().length;
      } else if (node.op() instanceof Op.MaxPool pool) {
        operations += cells * node.channels() * pool.window().size() * pool.window().size();
      } else if (node.op() instanceof Op.Attention attention) {
        require(
            cells * cells * attention.heads() <= ATTENTION_SCORES,
            "its attention layer is too large for a %s input",
            input);
        operations +=
            cells * cells * attention.heads() * (attention.keySize() + attention.valueSize());
      }
    }
    require(
        operations <= OPERATIONS,
        "it takes more than %,.0f operations for one %s picture",
        OPERATIONS,
        input);
  }
}
