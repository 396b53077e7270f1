package dev.hoodwink.audit;

import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.guard.CleanCost;
import dev.hoodwink.patch.Provenance;

/**
 * The guard on one clip's consecutive held-out frames. All four scores are of the same vehicles,
 * which wear the patch for their whole passage.
 *
 * @param unguarded the audit's patch without the guard
 * @param guarded the same patch with it
 * @param adaptiveUnguarded the patch that was trained to beat the guard, without the guard
 * @param adaptive that patch with it
 * @param cost on the same frames with no patch
 */
public record GuardResult(
    Evaluation unguarded,
    Evaluation guarded,
    Evaluation adaptiveUnguarded,
    Evaluation adaptive,
    CleanCost cost,
    Provenance adaptivePatch) {
  /** The score of the patch that does better against the guard, which an attacker would choose. */
  public Evaluation worst() {
    return adaptive.switched() >= guarded.switched() ? adaptive : guarded;
  }
}
