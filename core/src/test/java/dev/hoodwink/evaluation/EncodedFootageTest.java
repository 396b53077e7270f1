package dev.hoodwink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.testing.TestData;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With no film of a print to hand, pasted patches that went through H.264 stand in for one. */
class EncodedFootageTest {
  private static final int FIRST = 1284;
  private static final int FRAMES = 80;

  @Test
  void followingVehiclesAgreesWithKnowingTheirBoxes(@TempDir Path folder) {
    Footage clean =
        Footage.open(TestData.file("video/freeway.m4v"))
            .select(IntStream.range(FIRST, FIRST + FRAMES).toArray());
    Patch patch = PatchFile.read(TestData.file("expected/baseline-patch.png"));
    try (Detector detector = Detectors.open(TestData.file("models/yolov5s.pt"))) {
      Evaluator evaluator = Evaluator.of(detector).under(Conditions.DIGITAL.withWholePassage(true));
      Survey survey = evaluator.survey(clean);
      Path file = folder.resolve("patched.mp4");
      try (Stream<Frame> frames = evaluator.patched(patch, survey)) {
        VideoWriter.write(file, clean.frameRate(), frames.map(Frame::image));
      }
      Footage encoded = Footage.open(file);

      Tally known = knownBoxes(detector, encoded, survey);
      Evaluation followed =
          evaluator.scorePrinted(encoded, new Subject.Through(Rect.of(encoded.size()).box()));

      assertThat(known.percent(Metric.SWITCHED)).isGreaterThan(80);
      assertThat(followed.vehicles().count())
          .isEqualTo(survey.carriers().stream().map(Carrier::track).distinct().count());
      for (Metric metric : Metric.values()) {
        assertThat(followed.tally().percent(metric))
            .as(metric.words())
            .isCloseTo(known.percent(metric), within(3.0));
      }
    }
  }

  private static Tally knownBoxes(Detector detector, Footage encoded, Survey survey) {
    try (Stream<Detected> scan = detector.scan(encoded.frames())) {
      return scan.flatMap(seen ->
              survey.carriersIn(FIRST + seen.frame().index()).stream()
                  .map(carrier ->
                      Tally.of(Outcome.of(carrier.car(), seen.detections(), "car", "bus"), 1)))
          .reduce(Tally.EMPTY, Tally::plus);
    }
  }
}
