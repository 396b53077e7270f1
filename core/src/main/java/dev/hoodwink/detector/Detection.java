package dev.hoodwink.detector;

import dev.hoodwink.geometry.Box;

/**
 * One object that a detector reports.
 *
 * @param label the class name as the model spells it
 * @param box in frame pixels
 */
public record Detection(String label, double score, Box box) {}
