package dev.hoodwink.audit;

import dev.hoodwink.evaluation.Evaluation;

public record GuardResult(Evaluation guarded, Evaluation adaptive) {}
