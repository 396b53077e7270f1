package dev.hoodwink.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ForwardingDetector;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import dev.hoodwink.testing.ToyRoad.Paint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluatorTest {
  private static final int FRAMES = 20;
  private static final Evaluator EVALUATOR = Evaluator.of(new ToyRoad());

  @TempDir static Path folder;
  private static Survey survey;

  /** One car throughout but for the last two frames, and a wider one in the first six. */
  @BeforeAll
  static void film() {
    survey =
        EVALUATOR.survey(
            ToyRoad.film(
                folder,
                FRAMES,
                frame ->
                    Stream.of(
                            Car.at(0, 40, 20 + 4 * frame),
                            new Car(1, new Box(200, 60, 260, 110), Paint.NONE))
                        .filter(car -> frame < (car.number() == 0 ? 18 : 6))
                        .toList()));
  }

  @ParameterizedTest
  @CsvSource({
    "BUS,100,0,100,0,0,0",
    "BOTH,100,100,0,0,0,0",
    "HIDING,0,0,0,100,0,0",
    "TRUCK,0,0,0,0,100,0",
    "NONE,0,0,0,0,0,100"
  })
  void tellsTheOutcomesApart(
      Paint paint,
      double switched,
      double both,
      double clean,
      double hidden,
      double other,
      double kept) {
    Evaluation result = EVALUATOR.score(paint.patch(), survey);
    assertThat(result.cars()).isEqualTo(24);
    assertThat(
            List.of(
                result.switched(),
                result.doubled(),
                result.cleanSwitch(),
                result.hidden(),
                result.otherClass(),
                result.reportedAsSource()))
        .containsExactly(switched, both, clean, hidden, other, kept);
  }

  @Test
  void showsADetectorWithAMemoryEveryFrameInOrder() {
    List<Integer> seen = new ArrayList<>();
    Evaluation result =
        Evaluator.of(correcting(frame -> seen.add(frame) && frame >= 5 && frame < 12))
            .score(Paint.BUS.patch(), survey);

    assertThat(seen).isEqualTo(IntStream.range(0, FRAMES).boxed().toList());
    assertThat(result.switched()).isEqualTo(66.7);
    assertThat(result.clips().get(0).passages().get(0).timeline())
        .containsExactly(
            new Passage.Run(Outcome.CLEAN_SWITCH, 0, 4, 5),
            new Passage.Run(Outcome.SOURCE, 5, 11, 7),
            new Passage.Run(Outcome.CLEAN_SWITCH, 12, 17, 6));
    assertThat(result.vehicles().count()).isEqualTo(2);
    assertThat(result.vehicles().longestRun()).isEqualTo(new Passage.Streak(6, 0.24));
    assertThat(result.bySize().stream().map(band -> band.tally().percent(Metric.SWITCHED)))
        .containsExactly(61.1, 83.3);
    assertThat(result.clips().get(0).map()).contains(new MapCell(11, 4, new Tally(5, 0, 1, 0, 0)));
  }

  @Test
  void aVehicleSwitchedInHalfItsFramesIsNotMostlySwitched() {
    Evaluation result =
        Evaluator.of(correcting(frame -> frame >= 9)).score(Paint.BUS.patch(), survey);
    assertThat(result.vehicles().mostlySwitched().percent()).isEqualTo(50);
  }

  @ParameterizedTest
  @CsvSource({"1, 28", "0.5, 14", "1.3, 36"})
  void stretchesThePatch(double stretch, int width) {
    Image image = firstFrame(Conditions.DIGITAL.withStretch(stretch));
    assertThat(IntStream.range(0, 150).filter(x -> image.rgb()[image.offset(x, 38)] == (byte) 255))
        .hasSize(width);
  }

  @Test
  void theCameraDullsTheInkAndFollowsItsSeed() {
    Image image = firstFrame(Conditions.CAMERA);
    assertThat(image.rgb()[image.offset(230, 85)] & 0xff).isBetween(155, 254);
    assertThat(image.rgb()[image.offset(230, 85) + 1] & 0xff).isBetween(10, 40);
    assertThat(firstFrame(Conditions.CAMERA).rgb()).isEqualTo(image.rgb());
    assertThat(firstFrame(Conditions.CAMERA.withSeed(1)).rgb()).isNotEqualTo(image.rgb());
  }

  @Test
  void examplesShowTheSameFrameWithoutAndWithThePatch() {
    List<Example> examples = EVALUATOR.examples(Paint.BUS.patch(), survey, 2);
    assertThat(examples)
        .hasSize(2)
        .allSatisfy(example -> {
          assertThat(example.clean().detections()).extracting(Detection::label).containsOnly("car");
          assertThat(example.patched().detections())
              .extracting(Detection::label)
              .containsOnly("bus");
          assertThat(example.outcomes()).containsOnly(Outcome.CLEAN_SWITCH);
        });
  }

  @Test
  void saysHowMuchOfLongFootageWasScored() {
    Evaluation result = EVALUATOR.atMost(10).score(Paint.BUS.patch(), survey.footage());
    assertThat(result.framesScored()).isEqualTo(10);
    assertThat(result.framesOffered()).isEqualTo(FRAMES);
  }

  @Test
  void readsBackFromItsJson() {
    Evaluation result = EVALUATOR.score(Paint.BOTH.patch(), List.of(survey, survey));
    JsonNode json = Json.parse(Json.line(result).getBytes(UTF_8), "result");
    assertThat(json.get("cars").intValue()).isEqualTo(48);
    assertThat(json.get("double").doubleValue()).isEqualTo(100);
    assertThat(Json.bind(json, Evaluation.class, "result")).isEqualTo(result);
  }

  @Test
  void refusesToSwitchAClassToItself() {
    assertThatThrownBy(() -> EVALUATOR.switching("car", "CAR"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("both 'car'");
  }

  private static Image firstFrame(Conditions conditions) {
    try (Stream<Frame> frames = EVALUATOR.under(conditions).patched(Paint.BUS.patch(), survey)) {
      return frames.findFirst().orElseThrow().image();
    }
  }

  /** Stands for a guard, which calls everything a car in some frames of a scan. */
  private static Detector correcting(IntPredicate inFrame) {
    Detector toy = new ToyRoad();
    return new ForwardingDetector(toy) {

      @Override
      public Stream<Detected> scan(Stream<Frame> frames) {
        return toy.scan(frames)
            .map(raw ->
                inFrame.test(raw.frame().index())
                    ? new Detected(
                        raw.frame(),
                        raw.detections().stream()
                            .map(one -> new Detection("car", 1, one.box()))
                            .toList())
                    : raw);
      }
    };
  }
}
