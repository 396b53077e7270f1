package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Box;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/** What became of one vehicle in one frame. */
record Observation(int frame, int track, Box car, Outcome outcome) {
  /** Counts the outcomes of each group, in the order of the groups' keys. */
  static SortedMap<Integer, Tally> tallyBy(List<Observation> all, ToIntFunction<Box> group) {
    SortedMap<Integer, Tally> tallies = new TreeMap<>();
    all.forEach(
        seen -> tallies.merge(group.applyAsInt(seen.car), Tally.of(seen.outcome, 1), Tally::plus));
    return tallies;
  }
}
