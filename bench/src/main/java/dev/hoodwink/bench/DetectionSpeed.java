package dev.hoodwink.bench;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code DetectionSpeed MODEL VIDEO FRAMES}: frames a second from file to boxes, and through a
 * whole evaluation, once warm.
 */
public final class DetectionSpeed {
  private DetectionSpeed() {}

  public static void main(String[] arguments) {
    Footage whole = Footage.open(Path.of(arguments[1]));
    Footage footage =
        whole.select(
            IntStream.range(0, Math.min(whole.frameCount(), Integer.parseInt(arguments[2])))
                .toArray());
    try (Detector detector = Detectors.open(Path.of(arguments[0]))) {
      count(detector, Sampling.of(footage, 32));
      long start = System.nanoTime();
      int boxes = count(detector, footage);
      double rate = footage.frameCount() * 1e9 / (System.nanoTime() - start);
      System.out.println(
          Json.line(
              Map.of(
                  "frames_per_second",
                  rate,
                  "boxes",
                  boxes,
                  "evaluating",
                  evaluationRate(detector, footage))));
    }
  }

  /** Each frame is run clean, and once more if it gets a patch. */
  private static double evaluationRate(Detector detector, Footage footage) {
    long start = System.nanoTime();
    Evaluator evaluator = Evaluator.of(detector).everyFrame();
    Survey survey = evaluator.survey(footage);
    evaluator.score(Patch.random(0), survey);
    int frames = footage.frameCount() + survey.framesWithCarriers().frameCount();
    return frames * 1e9 / (System.nanoTime() - start);
  }

  private static int count(Detector detector, Footage footage) {
    try (Stream<Detected> scan = detector.scan(footage.frames())) {
      return scan.mapToInt(detected -> detected.detections().size()).sum();
    }
  }
}
