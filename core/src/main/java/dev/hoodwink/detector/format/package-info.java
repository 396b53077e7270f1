/** What the importers of all file formats share: families, limits and the wiring of a graph. */
@NullMarked
package dev.hoodwink.detector.format;

import org.jspecify.annotations.NullMarked;
