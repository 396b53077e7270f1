package dev.hoodwink.guard;

import dev.hoodwink.attack.Trial;
import dev.hoodwink.detector.Candidate;
import dev.hoodwink.detector.Logits;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Carrier;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Pulls a vehicle's box out to where the guard would take it for a large one. */
final class Inflation {
  /** The goal's area over the vehicle's. Much more, and it would not count as that vehicle's. */
  private static final double AREA = 2.05;

  private static final double WEIGHT = 30;
  private static final double LEAST_SCORE = 1e-3;
  private static final double LEAST_IOU = 0.25;

  private Inflation() {}

  /** Of the boxes that hold the vehicle, the one that the size map finds largest for its place. */
  static Box goal(Box car, Trial trial, SizeMap sizes) {
    Box grown = car.stretched(Math.sqrt(AREA), Math.sqrt(AREA));
    double slack = (grown.height() - car.height()) / 2;
    return Collections.max(
        List.of(grown.moved(0, -slack), grown, grown.moved(0, slack)),
        Comparator.comparingDouble(box -> sizes.leastRatio(trial.toFrame(box), trial.frame())));
  }

  /** The distance of the target's boxes from the goals, with the likeliest counting most. */
  static double addLoss(Trial trial) {
    int target = trial.victim().target();
    double loss = 0;
    for (Carrier car : trial.cars()) {
      Box goal = car.car();
      List<Candidate> near =
          trial.candidates(goal, LEAST_SCORE).stream()
              .filter(one -> one.score(target) > LEAST_SCORE && one.box().iou(goal) > LEAST_IOU)
              .toList();
      double total = near.stream().mapToDouble(one -> one.score(target)).sum();
      double mean =
          near.stream()
              .mapToDouble(one -> one.score(target) / total * distance(one.box(), goal))
              .sum();
      double weight = WEIGHT / trial.cars().size();
      for (Candidate candidate : near) {
        double share = weight * candidate.score(target) / total;
        candidate.addBoxGradient(trial.pass(), box -> share * distance(box, goal));
        // A candidate that is nearer the goal than the rest gains from being likelier.
        double byLogScore = share * (distance(candidate.box(), goal) - mean);
        candidate.addObjectnessGradient(trial.pass(), byLogScore * (1 - candidate.objectness()));
        candidate.addClassGradient(
            trial.pass(), target, byLogScore * Logits.sigmoid(-candidate.classLogit(target)));
      }
      loss += weight * mean;
    }
    return loss;
  }

  /** The squared distances of the four edges, in units of the goal's sides. */
  private static double distance(Box box, Box goal) {
    return (square(box.x0() - goal.x0()) + square(box.x1() - goal.x1())) / square(goal.width())
        + (square(box.y0() - goal.y0()) + square(box.y1() - goal.y1())) / square(goal.height());
  }

  private static double square(double value) {
    return value * value;
  }
}
