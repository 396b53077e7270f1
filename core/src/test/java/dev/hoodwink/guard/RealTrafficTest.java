package dev.hoodwink.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Progress;
import dev.hoodwink.testing.TestData;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** YOLOv5s on real footage, without a profile: the harder case. */
class RealTrafficTest {
  @Test
  void patchedCarsGetTheirLabelBack() {
    Footage footage =
        Footage.open(TestData.file("video/freeway.m4v"))
            .select(IntStream.range(0, 30).map(i -> 1400 + 2 * i).toArray());
    Patch patch = PatchFile.read(TestData.file("expected/baseline-patch.png"));
    try (Detector model = Detectors.open(TestData.file("models/yolov5s.pt"))) {
      Detector detector = Detectors.trainable(model).quick();
      Survey survey = Evaluator.of(detector).survey(footage);

      assertThat(Evaluator.of(detector).score(patch, survey).switched()).isGreaterThan(85);
      assertThat(
              Evaluator.of(Guard.of(detector, Roles.STANDARD))
                  .score(patch, survey)
                  .reportedAsSource())
          .isGreaterThan(90);
    }
  }

  @Test
  void aRealBusKeepsItsLabel() {
    Footage footage = Footage.open(TestData.file("video/avenue-bus.mp4"));
    try (Detector model = Detectors.open(TestData.file("models/yolov5s.pt"))) {
      Guard guard = Guard.of(Detectors.trainable(model).quick(), Roles.STANDARD);

      CleanCost cost = CleanCost.of(guard, footage, Progress.NONE);

      assertThat(cost.protectedBoxes()).isGreaterThan(80);
      assertThat(cost.protectedBoxesKept()).isGreaterThan((int) (0.95 * cost.protectedBoxes()));
    }
  }
}
