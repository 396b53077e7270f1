package dev.hoodwink.support;

import java.util.List;
import java.util.stream.IntStream;

/** What the standard lists lack. */
public final class Lists {
  private Lists() {}

  /** At most this many of the items, in order and evenly spread. */
  public static <T> List<T> spread(List<T> all, int most) {
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get((int) ((2L * i + 1) * all.size() / (2L * count))))
        .toList();
  }
}
