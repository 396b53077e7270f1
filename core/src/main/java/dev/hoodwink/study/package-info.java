/**
 * A grid of cameras, models and settings from one file: its plan, its stored runs and its report.
 */
@NullMarked
package dev.hoodwink.study;

import org.jspecify.annotations.NullMarked;
