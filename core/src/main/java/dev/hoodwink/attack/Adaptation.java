package dev.hoodwink.attack;

import dev.hoodwink.patch.Canvas;

/** What an attacker who knows a defence adds to training. It is called from several threads. */
public interface Adaptation {
  /** For the patch's provenance; a checkpoint resumes only under the same name. */
  String name();

  /**
   * Changes the patched picture before the network sees it, or judges its pixels, and records the
   * way back with {@link Canvas#onBackward}. Returns any loss.
   */
  default double alter(Trial trial) {
    return 0;
  }

  /** False if {@link #alter} may show something other than the vehicle's place in its frame. */
  default boolean keepsScene() {
    return true;
  }

  /** A further loss on the network's outputs; adds its gradient to the trial's pass. */
  default double addLoss(Trial trial) {
    return 0;
  }
}
