/** Training a patch: losses, recipes, the loop and checkpoints. */
@NullMarked
package dev.hoodwink.attack;

import org.jspecify.annotations.NullMarked;
