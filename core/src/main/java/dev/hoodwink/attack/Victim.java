package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.GraphDetector;

/** One model under attack, with the ids of the two classes in it. */
public record Victim(GraphDetector detector, int source, int target) {
  static Victim of(Detector detector, String source, String target) {
    ClassNames classes = detector.info().classes();
    Victim victim =
        new Victim(Detectors.trainable(detector), classes.idOf(source), classes.idOf(target));
    require(victim.source != victim.target, "the source and the target are both '%s'", source);
    return victim;
  }

  boolean isOnGpu() {
    return detector.device().isGpu();
  }
}
