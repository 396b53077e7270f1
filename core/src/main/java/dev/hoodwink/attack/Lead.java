package dev.hoodwink.attack;

import dev.hoodwink.detector.Candidate;
import dev.hoodwink.detector.Logits;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.network.Pass;

/**
 * By how many logits a candidate would be reported as a class; negative if it would not be. To be
 * reported, it must pass the confidence threshold and, unless the model gives several labels to a
 * box, beat the other classes. The lead is a smooth minimum of the two.
 */
final class Lead {
  private final Candidate candidate;
  private final int id;
  private final int rival;
  private final double overThreshold;
  private final double overRival;

  Lead(Candidate candidate, int id, Suppression suppression) {
    this.candidate = candidate;
    this.id = id;
    this.rival = candidate.bestClassBut(id);
    this.overThreshold = Logits.of(score()) - Logits.of(suppression.confidence());
    this.overRival =
        suppression.multiLabel()
            ? Double.POSITIVE_INFINITY
            : candidate.classLogit(id) - candidate.classLogit(rival);
  }

  double value() {
    return overThreshold - Logits.softplus(overThreshold - overRival);
  }

  /** Adds the derivative of the value, times the weight. */
  void addGradient(Pass pass, double weight) {
    double byRival = weight * Logits.sigmoid(overThreshold - overRival);
    double byLogScore = (weight - byRival) / (1 - score());
    candidate.addClassGradient(
        pass, id, byRival + byLogScore * Logits.sigmoid(-candidate.classLogit(id)));
    candidate.addClassGradient(pass, rival, -byRival);
    candidate.addObjectnessGradient(pass, byLogScore * (1 - candidate.objectness()));
  }

  private double score() {
    return Math.clamp(candidate.score(id), 1e-30, 1 - 1e-9);
  }
}
