/**
 * Outcomes and statistics. It scores the saved 8-bit patch on whole frames and shares no shortcut
 * with training.
 */
@NullMarked
package dev.hoodwink.evaluation;

import org.jspecify.annotations.NullMarked;
