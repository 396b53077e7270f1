package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.Choices;

/** The part of a recording that a command works on. */
enum Frames {
  /** The first three quarters. */
  TRAINING,
  /** Every second frame of the last quarter. */
  HELD_OUT,
  ALL;

  static Frames named(String word) {
    return Choices.of("--frames", word, Frames.class);
  }

  Footage of(Footage whole) {
    Footage part =
        switch (this) {
          case TRAINING -> whole.split().training();
          case HELD_OUT -> whole.split().heldOut();
          case ALL -> whole;
        };
    require(
        part.frameCount() > 0,
        "%s is too short to hold frames out; use --frames all",
        whole.name());
    return part;
  }
}
