/** Turns results into self-contained pages. */
@NullMarked
package dev.hoodwink.report;

import org.jspecify.annotations.NullMarked;
