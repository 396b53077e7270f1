package dev.hoodwink.bench;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** {@code Score MODEL VIDEO PATCH...} judges every contender's patch alike, on held-out frames. */
public final class Score {
  private Score() {}

  public static void main(String[] arguments) {
    try (Detector detector = Detectors.open(Path.of(arguments[0]))) {
      Evaluator evaluator = Evaluator.of(detector);
      Survey survey = evaluator.survey(Footage.open(Path.of(arguments[1])).split().heldOut());
      for (String file : List.of(arguments).subList(2, arguments.length)) {
        Evaluation result = evaluator.score(PatchFile.read(Path.of(file)), survey);
        System.out.println(
            Json.line(Map.of("switched", result.switched(), "double", result.doubled())));
      }
    }
  }
}
