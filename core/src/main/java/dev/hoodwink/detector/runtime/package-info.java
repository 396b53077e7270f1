/** ONNX files that the graph cannot hold, run forward only on ONNX Runtime. */
@NullMarked
package dev.hoodwink.detector.runtime;

import org.jspecify.annotations.NullMarked;
