package dev.hoodwink.audit;

import dev.hoodwink.evaluation.Evaluation;

/**
 * One model's scores, all on the same held-out vehicles.
 *
 * @param trainedOn false for a victim, whose scores show how the patch transfers
 * @param camera the patch as a camera might see a print of it
 * @param control a random patch
 */
public record ModelResult(
    String name,
    String family,
    boolean trainedOn,
    Evaluation patch,
    Evaluation camera,
    Evaluation control) {}
