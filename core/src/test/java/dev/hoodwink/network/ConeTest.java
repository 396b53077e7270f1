package dev.hoodwink.network;

import static dev.hoodwink.network.Numbers.copy;
import static dev.hoodwink.network.Numbers.error;
import static dev.hoodwink.network.Numbers.fill;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The way back to a few pixels, against the way back to all. */
class ConeTest {
  private static final Size PICTURE = new Size(128, 96);
  private static final Activation SILU = Activation.of(Activation.Kind.SILU);
  private static final List<Window> HALVING =
      List.of(
          Window.padded(6, 2, 2),
          Window.padded(3, 2, 1),
          new Window(3, 2, 0, 1),
          Window.padded(2, 2, 0),
          Window.padded(1, 2, 0));
  private static final List<Window> KEEPING =
      List.of(
          Window.padded(1, 1, 0),
          Window.padded(3, 1, 1),
          Window.padded(5, 1, 2),
          new Window(2, 1, 0, 1));

  @AutoClose private final BackEnd backEnd = new DnnlBackEnd();

  static IntStream seeds() {
    return IntStream.range(0, 16);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void wantedPixelsGetTheWholeGradient(int seed) {
    Random random = new Random(31L * seed * seed + seed);
    Graph graph = randomGraph(random);
    List<Rect> wanted =
        List.of(
            new Rect(0, 0, 32, 32),
            new Rect(PICTURE.width() - 9, PICTURE.height() - 32, 9, 32),
            new Rect(random.nextInt(96), random.nextInt(64), 32, 32),
            new Rect(random.nextInt(96), random.nextInt(64), 1 + random.nextInt(32), 1));
    Network bare = backEnd.network(graph, Precision.EXACT);
    assertSameWithin(wanted, 1e-4, () -> bare.differentiate(PICTURE, wanted.size()));

    Network fast = backEnd.network(graph, Precision.FAST);
    assertSameWithin(wanted, 0.05, () -> fast.differentiate(PICTURE, wanted.size()));

    WindowedNetwork windowed = new WindowedNetwork(graph, backEnd, Precision.EXACT);
    List<Surroundings> round =
        windowed.survey(
            new Size(160, 128),
            input -> fill(input, 0),
            nCopies(wanted.size(), new Rect(16, 16, PICTURE.width(), PICTURE.height())));
    assertSameWithin(wanted, 1e-4, () -> windowed.differentiate(round));
  }

  @Test
  void regionsWidenUntilALayerNeedsWholeMaps() {
    SeededLayers seeded = new SeededLayers(new Random(0));
    Graph.Builder graph = new Graph.Builder();
    int stem = seeded.conv(graph, Graph.INPUT, 8, Window.padded(6, 2, 2), 1, SILU);
    int next = seeded.conv(graph, stem, 8, Window.padded(3, 1, 1), 1, SILU);
    int pooled = graph.add(new Op.MaxPool(Window.padded(2, 2, 0)), next);
    Rect wanted = new Rect(41, 20, 16, 8);
    assertThat(Cone.of(graph.build(List.of(pooled)), PICTURE, wanted.size()))
        .extracting(region -> region.at(wanted))
        .containsExactly(
            wanted, new Rect(19, 9, 11, 7), new Rect(18, 8, 13, 9), new Rect(0, 0, 32, 24));
  }

  private static void assertSameWithin(List<Rect> wanted, double tolerance, Supplier<Pass> passes) {
    float[] whole = gradient(passes.get(), nCopies(wanted.size(), Rect.of(PICTURE)));
    float[] part = gradient(passes.get(), wanted);
    for (int i = 0; i < wanted.size(); i++) {
      assertThat(error(inside(part, i, wanted.get(i)), inside(whole, i, wanted.get(i))))
          .as("%s", wanted.get(i))
          .isLessThan(tolerance);
    }
    assertThat(error(part, whole)).as("the share that was left out").isGreaterThan(0.5);
  }

  private static float[] gradient(Pass pass, List<Rect> wanted) {
    try (pass) {
      fill(pass.input(), 1);
      int outputs = pass.forward().size();
      IntStream.range(0, outputs).forEach(output -> fill(pass.outputGradient(output), output));
      return copy(pass.backward(wanted));
    }
  }

  private static float[] inside(float[] pictures, int picture, Rect area) {
    FloatBuffer values = FloatBuffer.allocate(3 * area.size().area());
    for (int y = area.y(); y < area.bottom(); y++) {
      int start = picture * PICTURE.area() + y * PICTURE.width() + area.x();
      values.put(pictures, 3 * start, 3 * area.width());
    }
    return values.array();
  }

  /** Three stages, each of which halves the map and joins branches of different reach. */
  private static Graph randomGraph(Random random) {
    SeededLayers seeded = new SeededLayers(random);
    Graph.Builder graph = new Graph.Builder();
    int node = seeded.conv(graph, Graph.INPUT, 8, HALVING.get(random.nextInt(4)), 1, SILU);
    int early = node;
    for (int stage = 0; stage < 3; stage++) {
      int half = graph.add(new Op.Slice(4, 8), node);
      int wide = seeded.conv(graph, half, 4, any(KEEPING, random), 1 << random.nextInt(3), SILU);
      int other = seeded.conv(graph, half, 4, any(KEEPING, random), 1, Activation.NONE);
      int sum = graph.add(new Op.Activate(SILU), graph.add(new Op.Add(), List.of(other, wide)));
      int joined = graph.add(new Op.Concat(), List.of(node, sum));
      node = seeded.conv(graph, joined, 8, any(HALVING, random), 1, SILU);
      if (random.nextInt(5) == 0) {
        node = graph.add(new Op.MaxPool(any(KEEPING, random)), node);
      }
    }
    return graph.build(List.of(node, early));
  }

  private static Window any(List<Window> windows, Random random) {
    return windows.get(random.nextInt(windows.size()));
  }
}
