package dev.hoodwink.attack;

/** The detector's part of the loss. */
interface Objective {
  /** The loss of one picture; adds its gradient to the trial's pass. */
  double addLoss(Trial trial);

  /** The loss for a step, given the percentage of vehicles that were switched of late. */
  static Objective of(Loss loss, double switched) {
    return switch (loss.kind()) {
      case PAPER -> new PaperObjective(loss);
      case MARGIN -> new MarginObjective(loss, switched);
    };
  }
}
