package dev.hoodwink.audit;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Remarked;

/** What every score of one audit has in common. */
record Terms(
    String source, String target, Scene scene, long seed, int mostFrames, Progress progress) {
  /**
   * An evaluator whose stages carry the remark.
   *
   * @throws BadInputException naming the model, if it lacks a class
   */
  Evaluator evaluator(Detector model, String remark) {
    String name = model.info().name();
    try {
      return Evaluator.of(model)
          .switching(source, target)
          .in(scene)
          .atMost(mostFrames)
          .progress(new Remarked(progress, name + ", " + remark));
    } catch (BadInputException e) {
      throw new BadInputException(name + ": " + e.getMessage(), e);
    }
  }
}
