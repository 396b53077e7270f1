package dev.hoodwink.attack;

import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.network.WindowedNetwork;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.support.Lists;
import dev.hoodwink.support.Parallel;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a network computes round each example's window in the whole frame. The frame's vehicles wear
 * a draft of the patch, since the patch's effect on its surroundings is part of its effect.
 */
final class Backdrops {
  /** For all models together: a quarter of a gigabyte. */
  static final long MOST_VALUES = 1 << 27;

  private Backdrops() {}

  /**
   * The surroundings by the example's number. Where memory does not hold them all, frames are left
   * out evenly.
   *
   * @param windows one for each example
   * @param models how many share the memory
   */
  static Map<Integer, Surroundings> of(
      WindowedNetwork network,
      List<Example> examples,
      List<Rect> windows,
      Patch draft,
      int models) {
    Map<Image, List<Integer>> byFrame =
        IntStream.range(0, examples.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> examples.get(i).input(), LinkedHashMap::new, Collectors.toList()));
    List<List<Integer>> frames = List.copyOf(byFrame.values());
    long values =
        models * windows.stream().mapToLong(window -> network.valuesRound(window.size())).sum();
    int kept = (int) Math.max(1, frames.size() * MOST_VALUES / Math.max(MOST_VALUES, values));
    Map<Integer, Surroundings> found = new HashMap<>();
    Parallel.map(
            Lists.spread(frames, kept), frame -> survey(network, frame, examples, windows, draft))
        .forEach(found::putAll);
    return found;
  }

  private static Map<Integer, Surroundings> survey(
      WindowedNetwork network,
      List<Integer> frame,
      List<Example> examples,
      List<Rect> windows,
      Patch draft) {
    Image picture = examples.get(frame.get(0)).input().copy();
    frame.forEach(i -> examples.get(i).cars().forEach(car -> draft.paste(picture, car.patch())));
    Iterator<Surroundings> found =
        network
            .survey(
                picture.size(),
                input -> GraphDetector.load(picture, input),
                frame.stream().map(windows::get).toList())
            .iterator();
    return frame.stream().collect(Collectors.toMap(i -> i, i -> found.next()));
  }
}
