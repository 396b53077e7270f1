package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * One trip of a batch through a network, forward and perhaps back, on one thread. Buffers hold
 * floats by picture, row, column and channel, and are valid until the pass is closed.
 */
public interface Pass extends AutoCloseable {
  /** Where to put the pictures before {@link #forward}. */
  FloatBuffer input();

  /**
   * The whole map of each {@link Op.Rim}, in the network's own number format. Its rim is written
   * before {@link #forward}, which fills in the rest unless the pass is differentiable.
   */
  List<ByteBuffer> rims();

  /** Runs the network and returns each of the graph's outputs. */
  List<FloatBuffer> forward();

  /**
   * Where to put the loss's gradient for one output, after {@link #forward}. It starts as zeros;
   * outputs that are never asked for cost nothing. Threads may ask side by side.
   */
  FloatBuffer outputGradient(int output);

  /**
   * Returns the loss's gradient for the pictures.
   *
   * @param wanted the pixels of each picture whose gradient must be right; fewer take less work
   */
  FloatBuffer backward(List<Rect> wanted);

  @Override
  void close();
}
