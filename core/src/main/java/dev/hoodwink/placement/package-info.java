/** Which vehicles carry a patch, and where. */
@NullMarked
package dev.hoodwink.placement;

import org.jspecify.annotations.NullMarked;
