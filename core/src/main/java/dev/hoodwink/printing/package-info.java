/** A patch as a PDF at true size. */
@NullMarked
package dev.hoodwink.printing;

import org.jspecify.annotations.NullMarked;
