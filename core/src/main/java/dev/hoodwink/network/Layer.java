package dev.hoodwink.network;

import java.util.List;
import java.util.stream.Stream;

/** One node as recorded on a forward tape: its map, and how to record its way back. */
record Layer(View output, Backward backward) {
  /** Records the gradients of the node's inputs, given its output's in its {@link Cone}. */
  interface Backward {
    List<Share> record(Kernels kernels, View gradient, Region region);
  }

  /** A term of a map's gradient, for a region and for its channels from this one on. */
  record Share(View gradient, Region region, long firstChannel) {
    static List<Share> in(Region region, View... gradients) {
      return Stream.of(gradients).map(gradient -> new Share(gradient, region, 0)).toList();
    }

    static List<Share> whole(View... gradients) {
      return Stream.of(gradients).map(one -> new Share(one, one.whole(), 0)).toList();
    }
  }
}
