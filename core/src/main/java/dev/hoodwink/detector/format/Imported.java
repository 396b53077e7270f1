package dev.hoodwink.detector.format;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.Head;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Graph;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A model file as a graph with one output of raw logits for each level of its head. */
public record Imported(Graph graph, Head head, Traits traits) {
  /** Divisible by every stride in use. */
  private static final Size PROBE = new Size(256, 256);

  public Imported {
    for (int i = 0; i < head.levels().size(); i++) {
      int given = graph.nodes().get(graph.outputs().get(i)).channels();
      int needed = head.channels(head.levels().get(i));
      BadInputException.require(
          given == needed,
          "a detection layer has %d channels, but its boxes and %d classes need %d",
          given,
          head.classes(),
          needed);
    }
  }

  /** Gives the codings of a level from its number and its stride. */
  public interface Codings {
    List<BoxCoding> of(int level, int stride);
  }

  /** Puts a head on a graph. Strides are measured on the graph, not taken on trust. */
  public static Imported of(Graph graph, Family family, int classes, Codings codings) {
    BadInputException.require(!graph.outputs().isEmpty(), "it has no detection layer");
    List<Size> sizes = graph.sizes(PROBE);
    List<Head.Level> levels = new ArrayList<>();
    int coarsest = 1;
    for (Size size : sizes) {
      if (size.width() > 1 && PROBE.width() % size.width() == 0) {
        coarsest = Math.max(coarsest, PROBE.width() / size.width());
      }
    }
    for (int output : graph.outputs()) {
      Size map = sizes.get(output);
      BadInputException.require(
          PROBE.width() % map.width() == 0,
          "a detection layer is %s for a %s input, which is no whole stride",
          map,
          PROBE);
      int stride = PROBE.width() / map.width();
      List<BoxCoding> level = codings.of(levels.size(), stride);
      BadInputException.require(!level.isEmpty(), "a detection layer has no anchors");
      levels.add(new Head.Level(stride, level));
      coarsest = Math.max(coarsest, stride);
    }
    return new Imported(
        graph, new Head(List.copyOf(levels), classes), family.traits(classes, coarsest));
  }

  public Imported with(UnaryOperator<Traits> change) {
    return new Imported(graph, head, change.apply(traits));
  }
}
