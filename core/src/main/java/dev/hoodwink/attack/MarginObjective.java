package dev.hoodwink.attack;

import dev.hoodwink.detector.Candidate;
import dev.hoodwink.detector.Logits;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.network.Pass;
import dev.hoodwink.placement.Carrier;
import java.util.ArrayList;
import java.util.List;

/**
 * The distance from a clean switch. A vehicle is switched if any one of its candidates is reported
 * as the target, and doubled if any one is still reported as the source, so both terms look at the
 * extreme candidate where the paper's look at the mean.
 */
record MarginObjective(Loss settings, double mastery) implements Objective {

  /** A filmed patch has less power, and spends it best on the switch. */
  private static final double FILMED_SOURCE_SHARE = 0.3;

  /** Boxes move a little between a window and a whole frame, so the overlap has a margin too. */
  private static final double IOU_MARGIN = 0.1;

  private static final double LEAST_OBJECTNESS = 1e-3;
  private static final double MAXIMUM_SHARPNESS = 2;
  private static final double HINGE_SHARPNESS = 1.5;

  @Override
  public double addLoss(Trial trial) {
    Victim victim = trial.victim();
    Suppression suppression = victim.detector().info().suppression();
    double floor = victim.detector().head().hasObjectness() ? LEAST_OBJECTNESS : 0;
    double share = 1.0 / trial.cars().size();
    double loss =
        PaperObjective.raiseTarget(
            new PaperObjective(settings).relevant(trial), settings.lift(), trial);
    for (int i = 0; i < trial.cars().size(); i++) {
      Carrier car = trial.cars().get(i);
      List<Lead> targets = new ArrayList<>();
      List<Lead> sources = new ArrayList<>();
      for (Candidate candidate : trial.candidates(car.car(), floor)) {
        double iou = candidate.box().iou(car.car());
        if (iou >= settings.iou() + IOU_MARGIN) {
          targets.add(new Lead(candidate, victim.target(), suppression));
        }
        if (iou >= settings.iou() - IOU_MARGIN) {
          sources.add(new Lead(candidate, victim.source(), suppression));
        }
      }
      double sourceWeight = sourceWeight(trial, i);
      loss += hinge(targets, -1, share * (1 - sourceWeight), trial.pass());
      loss += hinge(sources, 1, share * sourceWeight, trial.pass());
    }
    return loss;
  }

  /** Fighting doubles from other viewpoints turns vehicles there into trucks. */
  private double sourceWeight(Trial trial, int car) {
    return trial.draw().staging() == Staging.ELSEWHERE
        ? 0
        : settings.sourceWeight() * mastery * (trial.isFilmed(car) ? FILMED_SOURCE_SHARE : 1);
  }

  /** A smooth hinge on the smooth maximum of the leads, which a positive sign pushes down. */
  private double hinge(List<Lead> leads, int sign, double weight, Pass pass) {
    if (leads.isEmpty()) {
      return 0;
    }
    double total =
        leads.stream().mapToDouble(lead -> Math.exp(MAXIMUM_SHARPNESS * lead.value())).sum();
    double shortfall =
        HINGE_SHARPNESS * (settings.margin() + sign * Math.log(total) / MAXIMUM_SHARPNESS);
    double slope = weight * sign * Logits.sigmoid(shortfall) / total;
    leads.forEach(
        lead -> lead.addGradient(pass, slope * Math.exp(MAXIMUM_SHARPNESS * lead.value())));
    return weight * Logits.softplus(shortfall) / HINGE_SHARPNESS;
  }
}
