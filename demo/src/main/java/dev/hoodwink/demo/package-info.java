/**
 * A synthetic traffic camera and a small detector trained on its like, for the demo and for tests.
 */
@NullMarked
package dev.hoodwink.demo;

import org.jspecify.annotations.NullMarked;
