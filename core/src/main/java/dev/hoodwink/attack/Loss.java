package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import java.util.stream.DoubleStream;

/**
 * The settings of what is minimised.
 *
 * @param iou with the clean box, from which a candidate is relevant (Eq. 4)
 * @param objectness that a relevant candidate must exceed
 * @param sourceWeight of lowering the source class; raising the target class has the rest
 * @param margin in logits, by which {@link Kind#MARGIN} wants each decision to be won
 * @param lift the weight of Eq. 6 in {@link Kind#MARGIN}; it helps the patch on other cameras
 * @param smoothness the weight of total variation (Eq. 7)
 * @param printability the weight of the distance from the printer's colours
 */
public record Loss(
    Kind kind,
    Relevance candidates,
    double iou,
    double objectness,
    double sourceWeight,
    double margin,
    double lift,
    double smoothness,
    double printability) {
  /** The detector's part of the loss. */
  public enum Kind {
    /** Eqs. 5 and 6. */
    PAPER,
    /** How far each vehicle is from a clean switch. */
    MARGIN
  }

  /** How {@link Kind#PAPER} chooses the relevant candidates. */
  public enum Relevance {
    /** Those that overlap a vehicle's clean box (Eqs. 3 and 4). */
    OVERLAP,
    /** Those predicted as the source class: the paper's ablation. */
    CLASS
  }

  public Loss {
    require(
        iou > 0 && iou < 1 && objectness >= 0 && objectness < 1,
        "iou and objectness must be between 0 and 1");
    require(sourceWeight >= 0 && sourceWeight <= 1, "source_weight must be from 0 to 1");
    require(
        DoubleStream.of(margin, lift, smoothness, printability).allMatch(v -> v >= 0 && v <= 1000),
        "margin, lift, smoothness and printability must be from 0 to 1000");
    require(
        kind == Kind.PAPER || candidates == Relevance.OVERLAP,
        "candidates=class is an ablation of the paper's loss; use the paper recipe");
  }
}
