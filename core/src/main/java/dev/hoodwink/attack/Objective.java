package dev.hoodwink.attack;

/** The detector's part of the loss. */
interface Objective {
  /** The loss of one picture; adds its gradient to the trial's pass. */
  double addLoss(Trial trial);

  /** The loss for a step, at this level of {@link Mastery}. */
  static Objective of(Loss loss, double mastery) {
    return switch (loss.kind()) {
      case PAPER -> new PaperObjective(loss);
      case MARGIN -> new MarginObjective(loss, mastery);
    };
  }
}
