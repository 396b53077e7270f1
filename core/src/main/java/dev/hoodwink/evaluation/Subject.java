package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Box;

/** Which vehicle in real footage carries the print. Boxes are in frame pixels. */
public sealed interface Subject {
  /** The only vehicle in view at a time. It may drive past more than once. */
  Subject ONLY_VEHICLE = new OnlyVehicle();

  /** See {@link #ONLY_VEHICLE}. */
  record OnlyVehicle() implements Subject {}

  /** The first vehicle that fills about this box, from then on. */
  record FirstIn(Box box) implements Subject {}

  /** The vehicle that fills about this box in the frame of this index, from then on. */
  record StartingAt(Box box, int frame) implements Subject {}

  /** Every vehicle whose centre passes through the region, over its whole passage. */
  record Through(Box region) implements Subject {}
}
