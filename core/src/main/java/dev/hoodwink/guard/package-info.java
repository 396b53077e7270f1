/** Defences that wrap a detector, and the attacker who trains against them. */
@NullMarked
package dev.hoodwink.guard;

import org.jspecify.annotations.NullMarked;
