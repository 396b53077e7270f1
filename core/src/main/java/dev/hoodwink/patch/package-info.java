/** The patch, its file, pasting it, and the model of printing and filming it. */
@NullMarked
package dev.hoodwink.patch;

import org.jspecify.annotations.NullMarked;
