package dev.hoodwink.network;

import java.util.List;
import java.util.stream.Stream;

/** One node as recorded on a forward tape: its map, and how to record its way back. */
record Layer(View output, Backward backward) {
  /** Records the gradients of the node's inputs, given that of its output. */
  interface Backward {
    List<Share> record(Kernels kernels, View gradient);
  }

  /** A term of a map's gradient, for its channels from this one on. */
  record Share(View gradient, long firstChannel) {
    static List<Share> whole(View... gradients) {
      return Stream.of(gradients).map(gradient -> new Share(gradient, 0)).toList();
    }
  }
}
