package dev.hoodwink.audit;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.evaluation.Example;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.NoVehicleException;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.List;

/** One model and the held-out vehicles that it finds, which all of its scores share. */
record Bench(Detector detector, Evaluator evaluator, List<Survey> surveys, Progress progress) {
  /**
   * Surveys the clips. One with no usable vehicle is left out, unless all are such.
   *
   * @throws BadInputException if none has one
   */
  static Bench of(Detector detector, Evaluator evaluator, List<Footage> clips, Progress progress) {
    String name = detector.info().name();
    Evaluator surveyor = evaluator.progress(new Remarked(progress, name + ", held-out frames"));
    List<Survey> surveys = new ArrayList<>();
    List<String> reasons = new ArrayList<>();
    for (Footage clip : clips) {
      try {
        surveys.add(surveyor.survey(clip));
      } catch (NoVehicleException e) {
        reasons.add(name + " finds " + e.getMessage() + " (in the held-out last quarter)");
      }
    }
    require(!surveys.isEmpty(), "%s", String.join("; ", reasons));
    reasons.forEach(reason -> progress.note("Not scored: " + reason));
    return new Bench(detector, evaluator, surveys, progress);
  }

  ModelResult score(Patch patch, long seed, boolean trainedOn) {
    ModelInfo model = detector.info();
    return new ModelResult(
        model.name(),
        model.family(),
        trainedOn,
        score(patch, Conditions.DIGITAL, "the patch"),
        score(patch, Conditions.CAMERA.withSeed(seed), "through a camera"),
        score(Patch.random(seed), Conditions.DIGITAL, "the random control"));
  }

  /** About this many frames in all, and one or more from each survey. */
  List<List<Example>> examples(Patch patch, int count) {
    return surveys.stream()
        .map(survey -> evaluator.examples(patch, survey, Math.max(1, count / surveys.size())))
        .toList();
  }

  private Evaluation score(Patch patch, Conditions conditions, String what) {
    return evaluator
        .under(conditions)
        .progress(new Remarked(progress, detector.info().name() + ", " + what))
        .score(patch, surveys);
  }
}
