package dev.hoodwink.guard;

import dev.hoodwink.attack.Adaptation;
import dev.hoodwink.attack.Attack;
import java.util.Locale;

/** The ways in which an attacker who knows the guard trains against its evidence. */
public enum Tactic {
  /** A patch without colour, whose texture passes for that of a grille. */
  SMOOTH,
  /** A patch that still works through the second look. */
  MASK,
  /** A patch that makes the box as large as a bus's. */
  INFLATE,
  /** All three at once. */
  ALL;

  /** For {@link Attack#against}. */
  public Adaptation against(Guard guard) {
    return new Adversary(this, guard.learnedSizes());
  }

  boolean includes(Tactic part) {
    return this == part || this == ALL;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
