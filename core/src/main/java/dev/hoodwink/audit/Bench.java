package dev.hoodwink.audit;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Remembering;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.evaluation.Example;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.NoVehicleException;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One model and the held-out vehicles that it finds, which all of its scores share. */
final class Bench {
  private final Detector detector;
  private final Detector remembering;
  private final Terms terms;
  private final Evaluator surveyor;
  private final Map<Split, Survey> surveys = new LinkedHashMap<>();

  /** Checks the model's classes, and runs nothing yet. */
  Bench(Detector detector, Terms terms) {
    this.detector = detector;
    this.remembering = new Remembering(detector);
    this.terms = terms;
    this.surveyor = terms.evaluator(remembering, "held-out frames");
  }

  /**
   * Finds the vehicles. A clip with no usable one is left out, unless all are such.
   *
   * @throws BadInputException if none has one
   */
  void survey(List<Split> clips) {
    List<String> reasons = new ArrayList<>();
    for (Split clip : clips) {
      try {
        surveys.put(clip, surveyor.survey(clip.heldOut()));
      } catch (NoVehicleException e) {
        reasons.add(
            "in the held-out quarter, " + detector.info().name() + " finds " + e.getMessage());
      }
    }
    require(!surveys.isEmpty(), "%s", String.join("; ", reasons));
    reasons.forEach(reason -> terms.progress().note("Not scored: " + reason));
  }

  ModelResult score(Patch patch, boolean trainedOn) {
    ModelInfo model = detector.info();
    List<Survey> all = List.copyOf(surveys.values());
    return new ModelResult(
        model.name(),
        model.family(),
        trainedOn,
        terms.evaluator(detector, "the patch").score(patch, all),
        terms
            .evaluator(detector, "through a camera")
            .under(Conditions.CAMERA.withSeed(terms.seed()))
            .score(patch, all),
        terms.evaluator(detector, "the random control").score(Patch.random(terms.seed()), all));
  }

  /** About this many frames in all, and one or more from each surveyed clip. */
  List<List<Example>> examples(Patch patch, int count) {
    return surveys.values().stream()
        .map(survey -> surveyor.examples(patch, survey, Math.max(1, count / surveys.size())))
        .toList();
  }

  /** The guard's trial on the first surveyed clip. */
  GuardTrial guardTrial() {
    return new GuardTrial(remembering, surveys.keySet().iterator().next(), terms);
  }
}
