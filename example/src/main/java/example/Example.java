package example;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import java.nio.file.Path;

/** Trains and scores a patch. The arguments are a video and a model file. */
public final class Example {
  public static void main(String[] arguments) {
    try (Detector detector = Detectors.open(Path.of(arguments[1]))) {
      Split footage = Footage.open(Path.of(arguments[0])).split();
      Patch patch = Attack.on(detector).switching("car", "bus").steps(500).train(footage.training());
      Evaluation result = Evaluator.of(detector).score(patch, footage.heldOut());
      System.out.println(result.switched() + "% of " + result.cars() + " cars switched");
    }
  }
}
