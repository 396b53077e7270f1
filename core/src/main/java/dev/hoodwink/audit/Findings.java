package dev.hoodwink.audit;

import dev.hoodwink.evaluation.Example;
import dev.hoodwink.patch.Patch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that an audit makes.
 *
 * @param examples frames to look at, for each clip of the first model's scores
 * @param defence null if the guard was left out
 */
public record Findings(
    Patch patch, AuditResults results, List<List<Example>> examples, @Nullable Defence defence) {}
