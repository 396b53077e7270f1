/** Ultralytics' PyTorch checkpoints, read as inert data. */
@NullMarked
package dev.hoodwink.detector.checkpoint;

import org.jspecify.annotations.NullMarked;
