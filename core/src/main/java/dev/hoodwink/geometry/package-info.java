/** Boxes, quadrilaterals, overlap and tracks, in plain Java. */
@NullMarked
package dev.hoodwink.geometry;

import org.jspecify.annotations.NullMarked;
