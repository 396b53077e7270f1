/** A whole audit in one call: training, the scores with their controls, and the guard. */
@NullMarked
package dev.hoodwink.audit;

import org.jspecify.annotations.NullMarked;
