package dev.hoodwink.guard;

import dev.hoodwink.detector.Detection;
import org.jspecify.annotations.Nullable;

/**
 * What the guard makes of one detection.
 *
 * @param raw as the detector gave it
 * @param corrected the same, unless there is an alert
 * @param track the same for every box of one vehicle
 */
public record Ruling(Detection raw, Detection corrected, int track, @Nullable Alert alert) {}
