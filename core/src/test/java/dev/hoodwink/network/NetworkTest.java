package dev.hoodwink.network;

import static dev.hoodwink.network.Numbers.copy;
import static dev.hoodwink.network.Numbers.error;
import static dev.hoodwink.network.Numbers.fill;
import static dev.hoodwink.network.Numbers.noise;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import dev.hoodwink.support.Parallel;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * oneDNN against libtorch, whose gradients come from its own differentiation. libtorch runs on the
 * GPU where the build and the machine have one.
 */
class NetworkTest {
  private static final Size PICTURE = new Size(24, 16);
  private static final int BATCH = 2;
  private static final boolean GPU = Device.AUTO.isGpu();

  private final SeededLayers seeded = new SeededLayers(new Random(1));
  @AutoClose private final BackEnd dnnl = new DnnlBackEnd();
  @AutoClose private final BackEnd torch = new TorchBackEnd(GPU);

  @ParameterizedTest
  @EnumSource(Activation.Kind.class)
  void backEndsAgreeOnEveryOperator(Activation.Kind kind) {
    Graph graph =
        everyOperator(
            kind == Activation.Kind.LEAKY_RELU ? Activation.leaky(0.1f) : Activation.of(kind));
    Network direct = network(graph, false);
    Network general = network(graph, true);
    for (List<Integer> outputs : List.of(List.of(0, 1), List.of(1), List.of(0, 1))) {
      List<float[]> expected = run(general, outputs);
      List<float[]> actual = run(direct, outputs);
      for (int i = 0; i < expected.size(); i++) {
        assertThat(error(actual.get(i), expected.get(i))).as("result %d", i).isLessThan(1e-4);
      }
      assertThat(error(infer(direct, PICTURE), expected.get(0))).isLessThan(1e-4);
    }
  }

  /** Heights of every remainder, so that the last tile is whole and cut in each way. */
  @ParameterizedTest
  @CsvSource({"1, 1, 16", "1, 1, 17", "0, 0, 16", "0, 1, 16", "2, 2, 18", "2, 0, 1"})
  void backEndsAgreeOnWideConvolutionsOfLargeMaps(int padBefore, int padAfter, int height) {
    Graph.Builder builder = new Graph.Builder();
    Activation silu = Activation.of(Activation.Kind.SILU);
    int wide = seeded.conv(builder, Graph.INPUT, 64, Window.CELL, 1, silu);
    Window window = new Window(3, 1, padBefore, padAfter);
    Graph graph = builder.build(List.of(seeded.conv(builder, wide, 70, window, 1, silu)));
    Size large = new Size(203, height);
    assertThat(error(infer(network(graph, false), large), infer(network(graph, true), large)))
        .isLessThan(1e-5);
  }

  @Test
  void backEndsAgreeOnTheMeanOfALargeMap() {
    Graph.Builder builder = new Graph.Builder();
    int wide = seeded.conv(builder, Graph.INPUT, 24, Window.padded(1, 1, 0), 1, Activation.NONE);
    Graph graph = builder.build(List.of(builder.add(new Op.GlobalAverage(), wide)));
    Size large = new Size(640, 384);
    assertThat(error(infer(network(graph, false), large), infer(network(graph, true), large)))
        .isLessThan(1e-3);
  }

  @Test
  void passesOfOtherShapesAndGraphsLeaveNoTraceInSharedMemory() {
    Network network = network(everyOperator(Activation.of(Activation.Kind.SILU)), false);
    Network other = network(slidingOperators(), false);
    List<float[]> expected = run(network, List.of(0, 1));
    for (int side : List.of(8, 32, 64, 16)) {
      try (Pass pass = other.differentiate(new Size(side, side), 3)) {
        fill(pass.input(), 3);
        pass.forward();
        fill(pass.outputGradient(0), 4);
        pass.backward(nCopies(3, new Rect(0, 0, side, side)));
      }
      assertThat(run(network, List.of(0, 1))).containsExactlyElementsOf(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void threadsWriteOneOutputsGradientSideBySide(boolean libtorch) {
    Network network = network(everyOperator(Activation.NONE), libtorch);
    for (int round = 0; round < 300; round++) {
      try (Pass pass = network.differentiate(PICTURE, BATCH)) {
        pass.forward();
        Phaser together = new Phaser(Math.min(2, Parallel.THREADS));
        List<Integer> places = IntStream.range(0, together.getRegisteredParties()).boxed().toList();
        Parallel.forEach(
            places,
            place -> {
              together.arriveAndAwaitAdvance();
              pass.outputGradient(0).put(place, 1);
            });
        places.forEach(place -> assertThat(pass.outputGradient(0).get(place)).isOne());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CPU", "AUTO"})
  void fastPrecisionIsCloseToExact(Device device) {
    Graph graph = everyOperator(Activation.of(Activation.Kind.SILU));
    try (BackEnd backEnd = BackEnd.of(device)) {
      List<float[]> expected = run(network(graph, false), List.of(0, 1));
      List<float[]> actual = run(backEnd.network(graph, Precision.FAST), List.of(0, 1));
      assertThat(error(actual.get(0), expected.get(0))).isLessThan(0.03);
      assertThat(error(actual.get(2), expected.get(2))).isLessThan(0.25);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWindowInItsSurroundingsGivesTheWholePicturesValues(boolean libtorch) {
    Graph graph = slidingOperators();
    Size whole = new Size(40, 32);
    float[] pixels = noise(new Random(1), 3 * whole.area(), 1);
    List<Rect> windows = List.of(new Rect(8, 12, 16, 8), new Rect(24, 0, 16, 8));
    WindowedNetwork windowed = windowed(graph, libtorch);
    try (Pass expected = network(graph, false).infer(whole, 1);
        Pass actual =
            windowed.differentiate(windowed.survey(whole, input -> input.put(pixels), windows))) {
      expected.input().put(pixels);
      float[] map = copy(expected.forward().get(0));
      FloatBuffer input = actual.input();
      windows.forEach(window -> input.put(part(pixels, whole, window, 1)));
      FloatBuffer outputs = actual.forward().get(0);
      for (Rect window : windows) {
        float[] part = part(map, whole, window, 2);
        float[] found = new float[part.length];
        outputs.get(found);
        assertThat(error(found, part)).isLessThan(2e-3);
      }
    }
  }

  @Test
  void backEndsAgreeOnAWindowsGradient() {
    Graph graph = slidingOperators();
    WindowedNetwork direct = windowed(graph, false);
    WindowedNetwork general = windowed(graph, true);
    List<Surroundings> round =
        direct.survey(PICTURE, input -> fill(input, 0), List.of(new Rect(4, 4, 12, 8)));
    assertThat(error(gradient(direct, round), gradient(general, round))).isLessThan(1e-4);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noOutputGradientGivesZeros(boolean libtorch) {
    Network network = network(everyOperator(Activation.NONE), libtorch);
    assertThat(run(network, List.of()).get(2)).containsOnly(0);
  }

  @Test
  void closedNetworkRefusesWork() {
    Network network = network(everyOperator(Activation.NONE), false);
    dnnl.close();
    assertThatThrownBy(() -> network.infer(PICTURE, 1)).hasMessageContaining("closed");
  }

  @Test
  void cudaWithoutAGpuIsRefused() {
    assumeFalse(GPU);
    assertThatThrownBy(Device.CUDA::isGpu).hasMessageContaining("cannot run on cuda");
  }

  /** Its one output has three channels, at half the picture's size. */
  private Graph slidingOperators() {
    Graph.Builder graph = new Graph.Builder();
    Activation silu = Activation.of(Activation.Kind.SILU);
    int stem = seeded.conv(graph, Graph.INPUT, 8, Window.padded(6, 2, 2), 1, silu);
    int down = seeded.conv(graph, stem, 8, new Window(3, 2, 0, 1), 1, Activation.NONE);
    int pooled = graph.add(new Op.MaxPool(Window.padded(5, 1, 2)), down);
    int merged = graph.add(new Op.Concat(), List.of(graph.add(new Op.Upsample(2), pooled), stem));
    return graph.build(List.of(seeded.conv(graph, merged, 3, Window.padded(3, 1, 1), 1, silu)));
  }

  private WindowedNetwork windowed(Graph graph, boolean libtorch) {
    return new WindowedNetwork(graph, libtorch ? torch : dnnl, Precision.EXACT);
  }

  private Network network(Graph graph, boolean libtorch) {
    return (libtorch ? torch : dnnl).network(graph, Precision.EXACT);
  }

  private static float[] gradient(WindowedNetwork network, List<Surroundings> round) {
    try (Pass pass = network.differentiate(round)) {
      fill(pass.input(), 1);
      pass.forward();
      fill(pass.outputGradient(0), 2);
      return copy(pass.backward(List.of(Rect.of(PICTURE))));
    }
  }

  /** A window's cells of a map of three channels. */
  private static float[] part(float[] map, Size picture, Rect window, int stride) {
    int row = 3 * window.width() / stride;
    float[] part = new float[row * window.height() / stride];
    for (int y = 0; y < window.height() / stride; y++) {
      int start = 3 * ((window.y() / stride + y) * picture.width() + window.x()) / stride;
      System.arraycopy(map, start, part, y * row, row);
    }
    return part;
  }

  private Graph everyOperator(Activation activation) {
    Graph.Builder graph = new Graph.Builder();
    int stem = seeded.conv(graph, Graph.INPUT, 16, Window.padded(6, 2, 2), 1, activation);
    int left = graph.add(new Op.Slice(0, 8), stem);
    int right = graph.add(new Op.Slice(8, 16), stem);
    int depthwise = seeded.conv(graph, right, 8, Window.padded(3, 1, 1), 8, activation);
    int sum = graph.add(new Op.Add(), List.of(right, depthwise));
    int joined = graph.add(new Op.Concat(), List.of(left, right, sum));
    int down = seeded.conv(graph, joined, 32, new Window(3, 2, 0, 1), 2, Activation.NONE);
    int pooled = graph.add(new Op.MaxPool(new Window(2, 1, 0, 1)), down);
    int gate = graph.add(new Op.Activate(activation), graph.add(new Op.GlobalAverage(), pooled));
    int gated = graph.add(new Op.Multiply(), List.of(gate, down));
    int attended =
        graph.add(new Op.Attention(2, 4, 8), graph.add(new Op.Add(), List.of(gated, pooled)));
    int up = graph.add(new Op.Upsample(2), attended);
    int merged = graph.add(new Op.Concat(), List.of(up, stem));
    return graph.build(
        List.of(seeded.conv(graph, merged, 5, Window.padded(1, 1, 0), 1, activation), depthwise));
  }

  private static float[] infer(Network network, Size picture) {
    try (Pass pass = network.infer(picture, BATCH)) {
      fill(pass.input(), 0);
      return copy(pass.forward().get(0));
    }
  }

  /** Both outputs, then the input's gradient. */
  private static List<float[]> run(Network network, List<Integer> outputs) {
    try (Pass pass = network.differentiate(PICTURE, BATCH)) {
      fill(pass.input(), 0);
      List<FloatBuffer> maps = pass.forward();
      outputs.forEach(output -> fill(pass.outputGradient(output), output + 1));
      return List.of(
          copy(maps.get(0)),
          copy(maps.get(1)),
          copy(pass.backward(nCopies(BATCH, Rect.of(PICTURE)))));
    }
  }
}
