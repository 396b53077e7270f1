/** Files to frames and back, as a stream. */
@NullMarked
package dev.hoodwink.footage;

import org.jspecify.annotations.NullMarked;
