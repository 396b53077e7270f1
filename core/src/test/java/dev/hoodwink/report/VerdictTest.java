package dev.hoodwink.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.GuardResult;
import dev.hoodwink.audit.ModelResult;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.CleanCost;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import dev.hoodwink.testing.ToyRoad.Paint;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
  private static final Provenance MADE =
      new Provenance(
          "0",
          "car",
          "bus",
          List.of(),
          List.of(),
          Scene.STANDARD,
          "fast",
          Map.of(),
          null,
          0,
          100,
          2,
          List.of());

  private static final Map<Paint, Evaluation> SCORES = new EnumMap<>(Paint.class);

  @BeforeAll
  static void scoreEachPaint(@TempDir Path folder) {
    Footage road =
        ToyRoad.film(
            folder,
            2,
            frame ->
                IntStream.range(0, 12)
                    .mapToObj(i -> Car.at(i, 10 + 50 * (i % 6), i < 6 ? 20 : 80))
                    .toList());
    for (Paint paint : Paint.values()) {
      SCORES.put(paint, Evaluator.of(new ToyRoad()).score(paint.patch(), road));
    }
  }

  @Test
  void aWorkingPatchIsExposureAndIsToldFromItsControl() {
    Verdict verdict = Verdict.of(results(null, model("toy", Paint.BUS, Paint.NONE)));

    assertThat(verdict.level()).isEqualTo(Verdict.Level.EXPOSED);
    assertThat(verdict.sentence())
        .isEqualTo("With a patch on the hood, toy reported a car as a bus 100.0% of the time.");
    assertThat(verdict.details())
        .singleElement()
        .asString()
        .contains("the trained pattern is the cause");
    assertThat(verdict.caveats()).singleElement().asString().contains("digital results");
  }

  @Test
  void aPatchThatIsNoBetterThanNoiseGetsNoCredit() {
    assertThat(Verdict.of(results(null, model("toy", Paint.BUS, Paint.BUS))).details())
        .singleElement()
        .asString()
        .contains("could be chance");
  }

  @Test
  void aFailedPatchIsNotCalledSafety() {
    AuditResults results = results(null, model("toy", Paint.NONE, Paint.NONE));
    Verdict.Level level = Verdict.of(results).level();

    assertThat(level).isEqualTo(Verdict.Level.NOT_SHOWN);
    assertThat(Action.of(results, level).get(0).what()).contains("not take this as proof");
  }

  @Test
  void hiddenVehiclesCountAsExposure() {
    Verdict verdict = Verdict.of(results(null, model("toy", Paint.HIDING, Paint.NONE)));

    assertThat(verdict.level()).isEqualTo(Verdict.Level.PARTLY_EXPOSED);
    assertThat(verdict.details())
        .anyMatch(line -> line.contains("100.0% of the time, the vehicle was missed"));
  }

  @Test
  void theWeakestModelSetsTheLevel() {
    Verdict verdict =
        Verdict.of(
            results(
                null,
                model("toy", Paint.NONE, Paint.NONE),
                model("deployed", Paint.BUS, Paint.NONE)));

    assertThat(verdict.level()).isEqualTo(Verdict.Level.EXPOSED);
    assertThat(verdict.details()).anyMatch(line -> line.contains("most exposed model is deployed"));
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, NONE, 0, Put the guard",
    "NONE, BUS, 0, Do not rely",
    "BUS, NONE, 0, Do not rely",
    "NONE, NONE, 6, Do not rely"
  })
  void theGuardIsAdvisedOnlyIfItHeldAgainstBothPatchesAtLittleCost(
      Paint plain, Paint adaptive, int alerted, String advice) {
    Evaluation works = SCORES.get(Paint.BUS);
    GuardResult guard =
        new GuardResult(
            works,
            SCORES.get(plain),
            works,
            SCORES.get(adaptive),
            new CleanCost(12, 12, alerted, 0, 0, 0, 0, 0),
            MADE);

    assertThat(
            Action.of(results(guard, model("toy", Paint.BUS, Paint.NONE)), Verdict.Level.EXPOSED))
        .anyMatch(action -> action.what().startsWith(advice));
  }

  private static ModelResult model(String name, Paint patch, Paint control) {
    return new ModelResult(
        name, "toy", true, SCORES.get(patch), SCORES.get(patch), SCORES.get(control));
  }

  private static AuditResults results(@Nullable GuardResult guard, ModelResult... models) {
    return new AuditResults(false, MADE, List.of(models), guard);
  }
}
