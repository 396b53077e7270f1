package dev.hoodwink.evaluation;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.LeftOut;
import dev.hoodwink.placement.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The part of an {@link Evaluation} that comes from one recording.
 *
 * @param framesScored fewer than {@code framesOffered} if long footage was sampled
 * @param leftOut how many sightings of a vehicle were not scored, for each reason that occurred
 * @param passages every scored vehicle, in order of appearance
 * @param map where in the frame the patch works
 */
public record Clip(
    String name,
    String sha256,
    Size size,
    double frameRate,
    int framesScored,
    int framesOffered,
    Scene scene,
    Map<LeftOut, Integer> leftOut,
    List<Passage> passages,
    List<SizeBand> bySize,
    List<MapCell> map) {
  public Clip {
    leftOut = Collections.unmodifiableMap(new TreeMap<>(leftOut));
    passages = List.copyOf(passages);
    bySize = List.copyOf(bySize);
    map = List.copyOf(map);
  }

  /** Sums up observations, which are in order of time. */
  static Clip of(
      Footage footage,
      int framesOffered,
      Scene scene,
      Map<LeftOut, Integer> leftOut,
      List<Observation> observations) {
    List<Passage> passages = new ArrayList<>();
    observations.stream()
        .collect(Collectors.groupingBy(Observation::track, LinkedHashMap::new, Collectors.toList()))
        .forEach((track, seen) -> passages.add(Passage.of(track, seen)));
    return new Clip(
        footage.name(),
        footage.sha256(),
        footage.size(),
        footage.frameRate(),
        footage.frameCount(),
        framesOffered,
        scene,
        leftOut,
        passages,
        SizeBand.of(observations, footage.size()),
        MapCell.of(observations, footage.size()));
  }

  /** Each reason for leaving vehicles out as a count and words, such as "12 driving away, ...". */
  public List<String> leftOutInWords() {
    return leftOut.entrySet().stream()
        .map(reason -> reason.getValue() + " " + reason.getKey().describe(scene))
        .toList();
  }
}
