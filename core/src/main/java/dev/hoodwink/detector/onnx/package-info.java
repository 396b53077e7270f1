/**
 * ONNX files into the graph. The file's operators are followed lazily on made-up feature maps, so
 * activations, shuffles, attention and the decoding of boxes are known by what they compute,
 * however an exporter spells them.
 */
@NullMarked
package dev.hoodwink.detector.onnx;

import org.jspecify.annotations.NullMarked;
