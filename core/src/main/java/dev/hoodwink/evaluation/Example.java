package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.placement.Carrier;
import java.util.List;

/**
 * One frame without and with the patch, for people to look at.
 *
 * @param outcomes of the carriers, in their order
 */
public record Example(
    Detected clean, Detected patched, List<Carrier> carriers, List<Outcome> outcomes) {}
