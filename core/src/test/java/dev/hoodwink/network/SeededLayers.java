package dev.hoodwink.network;

import static dev.hoodwink.network.Numbers.noise;

import java.util.Random;

/** Adds layers whose random weights keep the size of their values. */
record SeededLayers(Random random) {
  int conv(
      Graph.Builder graph,
      int input,
      int channels,
      Window window,
      int groups,
      Activation activation) {
    int fanIn = graph.channels(input) / groups * window.size() * window.size();
    float[] weights = noise(random, channels * fanIn, 1.5 / Math.sqrt(fanIn));
    return graph.add(
        new Op.Conv(weights, noise(random, channels, 0.3), window, groups, activation), input);
  }
}
