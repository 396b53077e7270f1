package dev.hoodwink.network;

import dev.hoodwink.support.BadInputException;
import java.util.stream.Stream;

/** What one node of a {@link Graph} computes from its inputs, which are maps of channels. */
public sealed interface Op {
  /** The picture: red, green and blue from 0 to 1. */
  record Input() implements Op {}

  /**
   * A convolution, its bias and its activation. Nothing may write to the arrays afterwards.
   *
   * @param weights by output channel, input channel within the group, row and column
   * @param bias one for each output channel
   */
  @SuppressWarnings("ArrayRecordComponent") // Weights are large and never compared.
  record Conv(float[] weights, float[] bias, Window window, int groups, Activation activation)
      implements Op {
    public int outputChannels() {
      return bias.length;
    }

    public Conv then(Activation next) {
      return new Conv(weights, bias, window, groups, next);
    }

    /**
     * This convolution with a batch normalisation, which comes before the activation, folded in.
     */
    public Conv normalised(
        float[] scale, float[] shift, float[] mean, float[] variance, double epsilon) {
      BadInputException.require(
          Stream.of(scale, shift, mean, variance).allMatch(values -> values.length == bias.length),
          "a batch normalisation does not fit its convolution's %d channels",
          bias.length);
      float[] foldedWeights = new float[weights.length];
      float[] foldedBias = new float[bias.length];
      for (int channel = 0; channel < bias.length; channel++) {
        float gain = (float) (scale[channel] / Math.sqrt(variance[channel] + epsilon));
        foldedBias[channel] = (bias[channel] - mean[channel]) * gain + shift[channel];
        int each = weights.length / bias.length;
        for (int i = channel * each; i < (channel + 1) * each; i++) {
          foldedWeights[i] = weights[i] * gain;
        }
      }
      return new Conv(foldedWeights, foldedBias, window, groups, activation);
    }
  }

  /** An activation on its own. */
  record Activate(Activation activation) implements Op {}

  /** The sum of two maps of one shape. */
  record Add() implements Op {}

  /** The product of two maps; either may be 1x1, as after {@link GlobalAverage}. */
  record Multiply() implements Op {}

  /** The inputs' channels, one after another. */
  record Concat() implements Op {}

  /** Channels {@code from} up to, but not including, {@code to}. */
  record Slice(int from, int to) implements Op {}

  /** The largest value in each window; padding is ignored. */
  record MaxPool(Window window) implements Op {}

  /**
   * The map inside a rim that the caller fills, in place of the padding of the layer that follows.
   * Only {@link WindowedNetwork} adds these.
   */
  record Rim(int before, int after) implements Op {
    static final Rim NONE = new Rim(0, 0);

    /** How much longer each side of the map becomes. */
    int both() {
      return before + after;
    }
  }

  /** The mean of each channel, as a 1x1 map. */
  record GlobalAverage() implements Op {}

  /** Nearest-neighbour enlargement. */
  record Upsample(int factor) implements Op {}

  /**
   * Self-attention over all positions. Each head's input channels are a query and a key of {@code
   * keySize} each, then a value of {@code valueSize}; its output is {@code valueSize} channels.
   * Scores are divided by the root of {@code keySize}.
   */
  record Attention(int heads, int keySize, int valueSize) implements Op {}
}
