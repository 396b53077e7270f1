package dev.hoodwink.study;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.guard.Baseline;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.study.Experiment.Condition;
import dev.hoodwink.study.Experiment.Defence;
import dev.hoodwink.support.Choices;
import dev.hoodwink.support.StoredFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Scores one patch on one camera and model.
 *
 * @param patch null for the random control, which has the seed
 * @param profile the guard's; null without a guard, or on a camera that has no training frames
 */
record ScoreRun(
    @Nullable PatchRun patch,
    DetectionRun clean,
    Roles roles,
    Scene scene,
    Condition condition,
    boolean wholePassage,
    long seed,
    Defence defence,
    @Nullable ProfileRun profile)
    implements Run<Evaluation>, Stored.AsJson<Evaluation> {
  static final StoredFormat<Evaluation> FORMAT =
      new StoredFormat<>("hoodwink-score", 1, Evaluation.class);

  @Override
  public Input<Camera> camera() {
    return clean.camera();
  }

  @Override
  public String label() {
    return "score of the "
        + (patch == null ? "random patch" : patch.label())
        + ", by "
        + clean.model().origin().name()
        + " on "
        + clean.camera().origin().name()
        + Run.unusual(
            scene.part().toString(),
            Choices.word(defence.name()),
            Choices.word(condition.name()),
            "seed " + seed);
  }

  @Override
  public List<Run<?>> needs() {
    return Stream.<@Nullable Run<?>>of(patch, clean, profile).filter(Objects::nonNull).toList();
  }

  @Override
  public Evaluation compute(Worker worker) {
    Detector detector = worker.detector(clean.model());
    Survey survey =
        evaluator(clean.load(worker.site()).replaying(detector)).survey(clean.frames(worker));
    return evaluator(defended(detector, worker))
        .under(condition.conditions().withWholePassage(wholePassage).withSeed(seed))
        .progress(worker.progress(this))
        .score(patch == null ? Patch.random(seed) : patch.load(worker.site()), survey);
  }

  private Evaluator evaluator(Detector detector) {
    return Evaluator.of(detector)
        .switching(roles.source(), roles.targets().get(0))
        .in(scene)
        .everyFrame();
  }

  private Detector defended(Detector detector, Worker worker) {
    return switch (defence) {
      case NONE -> detector;
      case GUARD, ADAPTIVE -> profile == null ? Guard.of(detector, roles) : profile.guard(worker);
      case LGS -> Baseline.LGS.around(detector);
      case JPEG -> Baseline.JPEG.around(detector);
    };
  }

  @Override
  public String pattern() {
    return "score-*.json";
  }

  @Override
  public StoredFormat<Evaluation> format() {
    return FORMAT;
  }
}
