/** Programs that the benchmark scripts run. Each prints lines of JSON. */
@NullMarked
package dev.hoodwink.bench;

import org.jspecify.annotations.NullMarked;
