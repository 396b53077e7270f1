package dev.hoodwink.evaluation;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Whether the switch lasts over a vehicle's passage.
 *
 * @param count how many vehicles were scored
 * @param mostlySwitched the share of them that were switched in more than half of their frames
 * @param longestRun the longest unbroken run of switched frames of any vehicle
 * @param medianLongestRun that of the middle vehicle
 */
public record PerVehicle(
    int count, Rate mostlySwitched, Passage.Streak longestRun, Passage.Streak medianLongestRun) {
  static PerVehicle of(List<Clip> clips) {
    int[] mostly =
        clips.stream()
            .flatMap(clip -> clip.passages().stream())
            .mapToInt(passage -> passage.mostlySwitched() ? 1 : 0)
            .toArray();
    List<Passage.Streak> runs =
        clips.stream()
            .flatMap(clip -> clip.passages().stream().map(one -> one.longestRun(clip.frameRate())))
            .sorted(Comparator.comparingDouble(Passage.Streak::seconds))
            .toList();
    return new PerVehicle(
        mostly.length,
        Rate.of(mostly, IntStream.of(mostly).map(any -> 1).toArray()),
        runs.getLast(),
        runs.get((runs.size() - 1) / 2));
  }
}
