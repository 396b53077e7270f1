/** Models that go by name: where they lie on this machine, and where their makers publish them. */
@NullMarked
package dev.hoodwink.detector.catalogue;

import org.jspecify.annotations.NullMarked;
