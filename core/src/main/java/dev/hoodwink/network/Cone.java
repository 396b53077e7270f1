package dev.hoodwink.network;

import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The cells that depend on a rectangle of the picture, which widen from layer to layer. No gradient
 * reaches the rectangle from any others, so the early layers need only a small part of their work.
 */
final class Cone {
  /** Of a map's area. Beyond it, cutting a region out costs more than it saves. */
  private static final double LARGEST_SHARE = 0.8;

  /** Cell {@code i} sees the pixels from {@code i * stride - before} to the same plus after. */
  private record Field(int stride, int before, int after) {
    Field through(Window window) {
      return new Field(
          stride * window.stride(),
          before + stride * window.padBefore(),
          after + stride * (window.size() - 1 - window.padBefore()));
    }

    Field shifted(int cells) {
      return new Field(stride, before + stride * cells, after - stride * cells);
    }

    Field union(Field other) {
      return new Field(stride, Math.max(before, other.before), Math.max(after, other.after));
    }

    Region.Span span(int pixels, int cells) {
      int length = Math.min(cells, (pixels - 1 + before + after) / stride + 1);
      return new Region.Span(length, new Region.Track(stride, after, cells - length), 1, 0);
    }
  }

  private Cone() {}

  /** For each node, a region that holds the cone of any rectangle up to the wanted size. */
  static List<Region> of(Graph graph, Size picture, Size wanted) {
    List<Size> sizes = graph.sizes(picture);
    List<Optional<Field>> fields = new ArrayList<>();
    List<Region> regions = new ArrayList<>();
    for (Graph.Node node : graph.nodes()) {
      Size map = sizes.get(regions.size());
      Optional<Field> field = field(node.op(), node.inputs().stream().map(fields::get).toList());
      fields.add(field);
      regions.add(
          node.op() instanceof Op.Rim rim
              ? regions.get(node.inputs().getFirst()).shifted(rim.before())
              : field.map(seen -> region(seen, wanted, map)).orElse(Region.whole(map)));
    }
    return regions;
  }

  private static Region region(Field field, Size wanted, Size map) {
    Region region =
        new Region(
            field.span(wanted.width(), map.width()), field.span(wanted.height(), map.height()));
    return region.size().area() > LARGEST_SHARE * map.area() ? Region.whole(map) : region;
  }

  /** Empty from the first operator on whose way back takes whole maps. */
  private static Optional<Field> field(Op op, List<Optional<Field>> inputs) {
    return switch (op) {
      case Op.Input _ -> Optional.of(new Field(1, 0, 0));
      case Op.Conv conv -> inputs.getFirst().map(field -> field.through(conv.window()));
      case Op.Rim rim -> inputs.getFirst().map(field -> field.shifted(rim.before()));
      case Op.Activate _, Op.Slice _, Op.Add _, Op.Concat _ ->
          inputs.stream().reduce(Cone::joined).orElseThrow();
      case Op.MaxPool _, Op.Multiply _, Op.GlobalAverage _, Op.Upsample _, Op.Attention _ ->
          Optional.empty();
    };
  }

  private static Optional<Field> joined(Optional<Field> one, Optional<Field> other) {
    return one.flatMap(a -> other.filter(b -> b.stride == a.stride).map(a::union));
  }
}
