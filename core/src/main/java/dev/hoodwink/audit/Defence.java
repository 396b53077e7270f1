package dev.hoodwink.audit;

import dev.hoodwink.guard.Profile;
import dev.hoodwink.patch.Patch;

/** The guard's profile of the camera, the patch that was trained to beat it, and how it fared. */
public record Defence(Profile profile, Patch adaptivePatch, GuardResult result) {}
