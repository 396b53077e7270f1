package dev.hoodwink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.testing.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against the figures of an independent scorer in PyTorch, for one patch on real footage. */
class StandardProtocolTest {
  private static final double POINTS = 1.5;

  @ParameterizedTest
  @CsvSource({"freeway.m4v, true, 320, 96.6, 11.2", "motorway.mp4, false, 151, 87.4, 8.6"})
  void agreesWithTheIndependentScorer(
      String video, boolean heldOut, int cars, double switched, double doubled) {
    Footage whole = Footage.open(TestData.file("video/" + video));
    Footage footage =
        heldOut
            ? whole.split().heldOut()
            : whole.select(whole.indices().filter(frame -> frame % 2 == 0).toArray());
    try (Detector detector = Detectors.open(TestData.file("models/yolov5s.pt"))) {
      Evaluation result =
          Evaluator.of(detector)
              .score(PatchFile.read(TestData.file("expected/baseline-patch.png")), footage);
      assertThat(result.cars()).isCloseTo(cars, withinPercentage(3));
      assertThat(result.switched()).isCloseTo(switched, within(POINTS));
      assertThat(result.doubled()).isCloseTo(doubled, within(POINTS));
    }
  }
}
