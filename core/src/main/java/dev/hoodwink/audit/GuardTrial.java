package dev.hoodwink.audit;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Training;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.footage.Split;
import dev.hoodwink.guard.AdaptiveAttack;
import dev.hoodwink.guard.CleanCost;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * The guard on one clip: against the audit's patch, against an attacker who knows it, and on clean
 * traffic.
 */
record GuardTrial(Detector detector, Split clip, Terms terms) {
  /**
   * Learns the camera, trains the adaptive patch and scores both patches.
   *
   * @return empty if the clip's training frames hold too little to learn from
   * @throws CancellationException if the attack was stopped
   */
  Optional<Defence> run(Patch patch, Attack attack) {
    Progress progress = terms.progress();
    Profile profile;
    try {
      profile =
          Profile.learn(
              detector,
              clip.training(),
              Roles.of(terms.source(), terms.target()),
              Profile.DEFAULT_FRAMES,
              progress);
    } catch (BadInputException e) {
      progress.note("The guard is left out: " + e.getMessage());
      return Optional.empty();
    }
    Guard guard = Guard.of(detector, profile);
    Training adaptive = AdaptiveAttack.train(attack, guard, List.of(clip.training()));
    if (!adaptive.finished()) {
      throw new CancellationException();
    }
    // The standard held-out frames are every second one, and a guard needs those between too.
    Survey survey =
        terms
            .evaluator(detector, "consecutive frames")
            .atMost((int) Math.min(2L * terms.mostFrames(), Integer.MAX_VALUE))
            .survey(clip.heldOut().consecutive());
    GuardResult result =
        new GuardResult(
            score(detector, patch, survey, "without the guard"),
            score(guard, patch, survey, "with the guard"),
            score(detector, adaptive.patch(), survey, "the adaptive patch"),
            score(guard, adaptive.patch(), survey, "the adaptive patch with the guard"),
            CleanCost.of(guard, survey.footage(), progress),
            adaptive.patch().provenance().orElseThrow());
    return Optional.of(new Defence(profile, adaptive.patch(), result));
  }

  private Evaluation score(Detector judge, Patch patch, Survey survey, String remark) {
    return terms
        .evaluator(judge, remark)
        .under(Conditions.DIGITAL.withWholePassage(true))
        .score(patch, survey);
  }
}
