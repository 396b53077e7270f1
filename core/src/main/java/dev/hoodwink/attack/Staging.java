package dev.hoodwink.attack;

/** How a vehicle is shown to the network. */
enum Staging {
  /** In a bare window or a whole frame, as the camera saw it. */
  BARE(1),
  /** In a window that sees its {@link Backdrops}. */
  IN_FRAME(24),
  /** In a bare window, from another {@link Viewpoint}. */
  ELSEWHERE(5);

  private final double mostClipFactor;

  Staging(double mostClipFactor) {
    this.mostClipFactor = mostClipFactor;
  }

  /** A short clip finds the design soonest, but holds back the hard cases that polishing is for. */
  double clipFactor(double mastery) {
    return 1 + (mostClipFactor - 1) * mastery;
  }
}
