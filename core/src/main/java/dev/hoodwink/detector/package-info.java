/** Model files to detectors: resizing, decoding and suppression round a network. */
@NullMarked
package dev.hoodwink.detector;

import org.jspecify.annotations.NullMarked;
