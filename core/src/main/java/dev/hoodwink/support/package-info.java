/** Errors, progress, files and threads: what every other package needs. */
@NullMarked
package dev.hoodwink.support;

import org.jspecify.annotations.NullMarked;
