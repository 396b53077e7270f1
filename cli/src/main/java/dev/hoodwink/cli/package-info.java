/** The command line: it reads options, calls the library and prints. */
@NullMarked
package dev.hoodwink.cli;

import org.jspecify.annotations.NullMarked;
