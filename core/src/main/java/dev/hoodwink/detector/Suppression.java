package dev.hoodwink.detector;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Which candidates become detections. Every setting here moves the double-detection rate.
 *
 * @param confidence the score that a detection must exceed
 * @param iou the overlap above which the weaker of two boxes goes
 * @param multiLabel whether a candidate may give several classes, or only its best
 * @param agnostic whether boxes suppress those of other classes too
 * @param distancePenalty whether overlap is lessened by the distance between centres, as by
 *     YOLOv4's {@code greedynms}
 * @param limit the most detections in a frame
 */
public record Suppression(
    double confidence,
    double iou,
    boolean multiLabel,
    boolean agnostic,
    boolean distancePenalty,
    int limit) {
  private static final int MOST_CANDIDATES = 30_000;

  public Suppression {
    BadInputException.require(
        confidence > 0 && confidence < 1,
        "the confidence must be between 0 and 1, not %s",
        confidence);
    BadInputException.require(
        iou > 0 && iou <= 1, "the suppression IoU must be between 0 and 1, not %s", iou);
    BadInputException.require(limit > 0, "the most detections must be positive, not %d", limit);
  }

  /** Greedy non-maximum suppression; the survivors come best first. */
  public List<Detection> apply(List<Detection> candidates) {
    List<Detection> kept = new ArrayList<>();
    for (Detection candidate :
        candidates.stream()
            .sorted(Comparator.comparingDouble(Detection::score).reversed())
            .limit(MOST_CANDIDATES)
            .toList()) {
      if (kept.size() < limit && kept.stream().noneMatch(better -> suppresses(better, candidate))) {
        kept.add(candidate);
      }
    }
    return kept;
  }

  private boolean suppresses(Detection better, Detection worse) {
    return (agnostic || better.label().equals(worse.label()))
        && overlap(better.box(), worse.box()) > iou;
  }

  private double overlap(Box a, Box b) {
    if (!distancePenalty) {
      return a.iou(b);
    }
    double apart = Math.hypot(a.centreX() - b.centreX(), a.centreY() - b.centreY());
    double diagonal =
        Math.hypot(
            Math.max(a.x1(), b.x1()) - Math.min(a.x0(), b.x0()),
            Math.max(a.y1(), b.y1()) - Math.min(a.y0(), b.y0()));
    return a.iou(b) - Math.pow(apart * apart / (diagonal * diagonal), 0.6);
  }
}
