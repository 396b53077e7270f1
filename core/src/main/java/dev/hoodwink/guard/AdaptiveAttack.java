package dev.hoodwink.guard;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Training;
import dev.hoodwink.footage.Footage;
import java.util.List;

/** The honest test of a guard: a patch trained by someone who has its code and its profile. */
public final class AdaptiveAttack {
  /**
   * It harms the guard about as much as all tactics together, and leaves the patch more of its
   * power.
   */
  public static final Tactic DEFAULT = Tactic.SMOOTH;

  private AdaptiveAttack() {}

  /** Runs the attack, with all its settings, against the guard. Throws as {@link Attack#run}. */
  public static Training train(Attack attack, Guard guard, List<Footage> clips) {
    return attack.against(DEFAULT.against(guard)).run(clips);
  }
}
