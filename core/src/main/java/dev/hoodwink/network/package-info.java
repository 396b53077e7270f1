/** A frozen network as a small graph of operators, and running it forward and backward. */
@NullMarked
package dev.hoodwink.network;

import org.jspecify.annotations.NullMarked;
