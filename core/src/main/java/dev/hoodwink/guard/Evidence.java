package dev.hoodwink.guard;

/** The kinds of evidence that a vehicle is not what its label says. */
public enum Evidence {
  /** It is the size of an ordinary vehicle at that place. */
  SIZE,
  /** With the suspect region masked, the detector reports the source class. */
  SECOND_LOOK,
  /** Part of it is as busy as a patch. */
  TEXTURE,
  /** The detector gives it both labels at once. */
  BOTH_LABELS,
  /** It was of the source class earlier on its track. */
  LABEL_CHANGE
}
