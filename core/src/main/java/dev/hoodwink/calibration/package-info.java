/** Fits the placement to one camera, in a page or from marked hoods. */
@NullMarked
package dev.hoodwink.calibration;

import org.jspecify.annotations.NullMarked;
