package dev.hoodwink.attack;

import dev.hoodwink.detector.Candidate;
import dev.hoodwink.detector.Logits;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.network.Pass;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The classification losses of Shapira et al., section 4.2, on the class logits. */
record PaperObjective(Loss settings) implements Objective {
  /** Where there is no objectness, this many candidates of each vehicle stay relevant. */
  private static final int STRONGEST = 10;

  @Override
  public double addLoss(Trial trial) {
    List<Candidate> relevant = relevant(trial);
    return lowerSource(relevant, trial) + raiseTarget(relevant, 1 - settings.sourceWeight(), trial);
  }

  /** Eqs. 3 and 4. */
  List<Candidate> relevant(Trial trial) {
    if (settings.candidates() == Loss.Relevance.CLASS) {
      return trial.candidates(Rect.of(trial.canvas().size()).box(), settings.objectness()).stream()
          .filter(candidate -> candidate.bestClass() == trial.victim().source())
          .toList();
    }
    return trial.cars().stream().flatMap(car -> overlapping(car.car(), trial)).toList();
  }

  /**
   * Without objectness, a threshold could only be on the class scores, which the attack lowers: the
   * set would empty just as the source class fell. A rank cannot do that.
   */
  private Stream<Candidate> overlapping(Box car, Trial trial) {
    boolean gated = trial.victim().detector().head().hasObjectness();
    Stream<Candidate> near =
        trial.candidates(car, gated ? settings.objectness() : 0).stream()
            .filter(candidate -> candidate.box().iou(car) >= settings.iou());
    return gated
        ? near
        : near.sorted(Comparator.comparingDouble(c -> -c.classLogit(c.bestClass())))
            .limit(STRONGEST);
  }

  /** Eq. 5. */
  private double lowerSource(List<Candidate> relevant, Trial trial) {
    int source = trial.victim().source();
    List<Candidate> unswitched = relevant.stream().filter(c -> c.bestClass() == source).toList();
    return meanCrossEntropy(unswitched, source, 1, settings.sourceWeight(), trial.pass());
  }

  /** Eq. 6. */
  static double raiseTarget(List<Candidate> relevant, double weight, Trial trial) {
    return meanCrossEntropy(relevant, trial.victim().target(), -1, weight, trial.pass());
  }

  /** Against 0 if the sign is positive, else against 1. An empty set gives zero. */
  private static double meanCrossEntropy(
      List<Candidate> candidates, int id, int sign, double weight, Pass pass) {
    double loss = 0;
    for (Candidate candidate : candidates) {
      double logit = sign * candidate.classLogit(id);
      double share = weight / candidates.size();
      loss += share * Logits.softplus(logit);
      candidate.addClassGradient(pass, id, share * sign * Logits.sigmoid(logit));
    }
    return loss;
  }
}
