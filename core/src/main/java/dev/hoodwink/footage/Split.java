package dev.hoodwink.footage;

/** Footage divided in time, so that a patch is scored on frames that it was not trained on. */
public record Split(Footage training, Footage heldOut) {}
