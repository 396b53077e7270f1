package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.detector.Head;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Activation;
import dev.hoodwink.network.Device;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Pass;
import dev.hoodwink.network.Precision;
import dev.hoodwink.network.Window;
import dev.hoodwink.patch.Canvas;
import dev.hoodwink.patch.Palette;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The whole way from the loss to the patch's pixels, against central differences. */
class GradientsTest {
  private static final int SIDE = 12;
  private static final int STRIDE = 8;
  private static final Size INPUT = new Size(64, 64);
  private static final Suppression SUPPRESSION =
      new Suppression(0.25, 0.45, false, false, false, 100);

  private final Random random = new Random(3);

  static Stream<Arguments> cases() {
    Recipe fast =
        Recipe.FAST
            .with("precision", "exact")
            .with("filmed", "1")
            .with("tilt", "15")
            .with("compression", "0"); // JPEG rounds.
    Recipe paper = Recipe.PAPER.with("noise", "0.02");
    BoxCoding anchored = new BoxCoding.Squared(30, 28, 2);
    BoxCoding withoutObjectness = new BoxCoding.Distribution(1);
    return Stream.of(
        Arguments.of(fast, anchored),
        Arguments.of(fast.with("filmed", "0"), anchored),
        Arguments.of(fast, withoutObjectness),
        Arguments.of(paper, anchored),
        Arguments.of(paper, withoutObjectness),
        Arguments.of(paper.with("candidates", "class"), anchored));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void gradientMatchesTheChangeInLoss(Recipe recipe, BoxCoding coding) {
    try (GraphDetector detector = detector(coding)) {
      Victim victim = new Victim(detector, 0, 1);
      List<Draw> draws = List.of(draw(detector, 1), draw(detector, 2));
      Gradients gradients = new Gradients(recipe, null);
      Objective objective = Objective.of(recipe.loss(), 1);
      float[] patch = values(3 * SIDE * SIDE, 0.5, 0.05);
      assertSlope(
          patch,
          pixels -> gradients.of(canvas(pixels), victim, draws, objective).get(1).loss(),
          gradients.of(canvas(patch), victim, draws, objective).get(1).gradient());
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BARE", "ELSEWHERE"})
  void aTrialKnowsItsVehiclesPlaceInTheFrame(Staging staging) {
    try (GraphDetector detector = detector(new BoxCoding.Distribution(1));
        Pass pass = detector.network(Precision.EXACT).differentiate(INPUT, 1)) {
      Draw bare = draw(detector, 1);
      Draw draw = new Draw(0, bare.example(), staging, bare.window(), null, 1, 1, 1);
      Trial trial = new Trial(new Victim(detector, 0, 1), draw, pass, 0);
      assertThat(trial.toFrame(trial.cars().get(0).car()).iou(new Box(42, 45, 132, 129)))
          .isCloseTo(1, within(1e-6));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0, 500, 2800, 0, 0.114",
    "8, 500, 2800, 0.25, 0.38",
    "0, 0, 2800, 0, 0.38",
    "0, 0, 999, 0, 0.114",
    "8, 0, 999, 0, 0.38"
  })
  void aModelThatResistsIsSparedHardConditions(
      int switchedOfTen, int step, int steps, double elsewhere, double filmed) {
    Views views = Recipe.FAST.views();
    try (GraphDetector detector = detector(new BoxCoding.Distribution(1));
        Pass pass = detector.network(Precision.EXACT).differentiate(INPUT, 1)) {
      Victim victim = new Victim(detector, 0, 1);
      Mastery mastery = new Mastery();
      mastery.add(1, 10, switchedOfTen);
      List<Example> examples = List.of(draw(detector, 1).example());
      Pool pool = new Pool(victim, examples, views, new float[] {1}, mastery);
      if (views.polishesAt(step)) {
        pool.polish(Patch.random(0), 1);
      }
      float[] patch = values(3 * SIDE * SIDE, 0.5, 0.05);
      int draws = 500;
      double seenElsewhere = 0;
      double seenFilmed = 0;
      for (int i = 0; i < draws; i++) {
        Trial trial =
            new Trial(victim, pool.draw(1, views.hurriesAt(step, steps), random).get(0), pass, 0);
        trial.wear(canvas(patch), patch.clone(), Recipe.FAST.distortion());
        seenElsewhere += trial.draw().staging() == Staging.ELSEWHERE ? 1 : 0;
        seenFilmed += trial.isFilmed(0) ? 1 : 0;
      }
      assertThat(seenElsewhere / draws).isCloseTo(elsewhere, within(0.06));
      assertThat(seenFilmed / draws).isCloseTo(filmed, within(0.06));
    }
  }

  @Test
  void totalVariationHasItsGradient() {
    float[] patch = values(3 * SIDE * SIDE, 0.5, 0.3);
    float[] gradient = new float[patch.length];
    TotalVariation.of(canvas(patch), 3, gradient);
    assertSlope(
        patch, pixels -> TotalVariation.of(canvas(pixels), 3, new float[patch.length]), gradient);
  }

  @Test
  void nonPrintabilityHasItsGradient() {
    Palette palette = new Palette(List.of(0x102030, 0xf0e0d0));
    float[] patch = values(3 * SIDE * SIDE, 0.3, 0.05);
    float[] gradient = new float[patch.length];
    palette.distance(patch, 2, gradient);
    assertSlope(patch, pixels -> palette.distance(pixels, 2, new float[patch.length]), gradient);
  }

  /** Along the gradient itself, and along it with random signs, which shows a misplaced term. */
  private void assertSlope(float[] at, ToDoubleFunction<float[]> loss, float[] gradient) {
    double length =
        Math.sqrt(IntStream.range(0, at.length).mapToDouble(i -> gradient[i] * gradient[i]).sum());
    assertThat(length).isGreaterThan(1e-5);
    for (int trial = 0; trial < 4; trial++) {
      float[] above = at.clone();
      float[] below = at.clone();
      double expected = 0;
      for (int i = 0; i < at.length; i++) {
        float step =
            (float) (0.02 * gradient[i] / length * (trial == 0 || random.nextBoolean() ? 1 : -1));
        above[i] += step;
        below[i] -= step;
        expected += 2.0 * step * gradient[i];
      }
      assertThat(loss.applyAsDouble(above) - loss.applyAsDouble(below))
          .isCloseTo(expected, within(0.01 * 0.04 * length));
    }
  }

  private Draw draw(GraphDetector detector, long seed) {
    Image picture = Image.filled(INPUT, 0);
    random.nextBytes(picture.rgb());
    Box car = new Box(14, 15, 44, 43);
    // The second patch overlaps the first and reaches past the window.
    List<Carrier> cars =
        List.of(
            new Carrier(0, 0, car, car.stretched(0.7, 0.4)),
            new Carrier(0, 1, car.moved(14, 6), new Box(33, 30, 60, 41)));
    Example example =
        new Example(picture, detector.info().resizing().fit(new Size(192, 192)), cars);
    return new Draw(0, example, Staging.BARE, new Rect(0, 8, 56, 48), null, seed, 1, 1);
  }

  /** Its biases keep every threshold far away, since the loss jumps where one is crossed. */
  private GraphDetector detector(BoxCoding coding) {
    Graph.Builder graph = new Graph.Builder();
    int node = Graph.INPUT;
    for (int layer = 0; layer < 3; layer++) {
      int taps = 9 * graph.channels(node);
      Op.Conv conv =
          new Op.Conv(
              values(8 * taps, 0, 1.5 / Math.sqrt(taps)),
              new float[8],
              Window.padded(3, 2, 1),
              1,
              Activation.of(Activation.Kind.SILU));
      node = graph.add(conv, node);
    }
    float[] bias =
        coding.hasObjectness()
            ? new float[] {0, 0, 0, 0, 1, 1, -1, -4}
            : new float[] {2, 2, 2, 2, 1, -1, -4};
    float[] weights = values(8 * bias.length, 0, 0.2);
    Arrays.fill(weights, 0, 8 * coding.values(), 0);
    node = graph.add(new Op.Conv(weights, bias, Window.padded(1, 1, 0), 1, Activation.NONE), node);
    ModelInfo info =
        new ModelInfo(
            "seeded",
            "test",
            "",
            new ClassNames(List.of("car", "bus", "truck")),
            new Resizing(Resizing.Mode.PAD, INPUT, STRIDE),
            SUPPRESSION);
    return new GraphDetector(
        graph.build(List.of(node)),
        new Head(List.of(new Head.Level(STRIDE, List.of(coding))), 3),
        info,
        Device.CPU);
  }

  private float[] values(int count, double mean, double deviation) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) (mean + deviation * random.nextGaussian());
    }
    return values;
  }

  private static Canvas canvas(float[] pixels) {
    return new Canvas(new Size(SIDE, SIDE), pixels);
  }
}
