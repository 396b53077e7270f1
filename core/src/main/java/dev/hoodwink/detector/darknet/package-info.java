/** Darknet's pairs of a {@code .cfg} and a {@code .weights} file into the graph. */
@NullMarked
package dev.hoodwink.detector.darknet;

import org.jspecify.annotations.NullMarked;
