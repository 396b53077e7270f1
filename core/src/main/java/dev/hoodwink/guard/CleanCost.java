package dev.hoodwink.guard;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.Progress;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a guard costs on traffic without patches. With no labels to go by, whatever the detector
 * reports there counts as true.
 *
 * @param vehicles tracks that had the source class or a protected one in three frames or more
 * @param alerted how many tracks raised an alert, however short they were
 * @param protectedBoxes detections of a protected class
 * @param protectedBoxesKept how many of them kept their label
 * @param protectedVehicles the vehicles that had a protected class in most of their frames
 * @param protectedVehiclesKept how many of them kept it in most of those frames
 * @param looks how many second looks were taken
 */
public record CleanCost(
    int frames,
    int vehicles,
    int alerted,
    int protectedBoxes,
    int protectedBoxesKept,
    int protectedVehicles,
    int protectedVehiclesKept,
    int looks) {
  private static final int FEWEST_FRAMES = 3;

  private static final class Counts {
    private final BitSet seen = new BitSet();
    private final BitSet ofInterest = new BitSet();
    private int claims;
    private int kept;
    private boolean alerted;

    boolean isVehicle() {
      return alerted || ofInterest.cardinality() >= FEWEST_FRAMES;
    }

    boolean isProtected() {
      return isVehicle() && 2 * claims > seen.cardinality();
    }
  }

  /** Watches every frame of the footage. */
  public static CleanCost of(Guard guard, Footage clean, Progress progress) {
    Map<Integer, Counts> tracks = new HashMap<>();
    Map<Integer, Integer> firstFrames = new HashMap<>();
    int frames = 0;
    int looks = 0;
    try (Progress.Stage stage = progress.begin("Watching clean traffic", clean.frameCount());
        Stream<Watched> watch = guard.watch(clean.frames(), clean.frameRate())) {
      for (Iterator<Watched> rest = watch.iterator(); rest.hasNext(); ) {
        Watched watched = rest.next();
        for (Ruling ruling : watched.rulings()) {
          firstFrames.putIfAbsent(ruling.track(), frames);
          count(
              ruling,
              frames - firstFrames.getOrDefault(ruling.track(), 0),
              guard.roles(),
              tracks.computeIfAbsent(ruling.track(), first -> new Counts()));
        }
        looks += watched.looks();
        stage.update(++frames, "");
      }
    }
    Collection<Counts> all = tracks.values();
    return new CleanCost(
        frames,
        (int) all.stream().filter(Counts::isVehicle).count(),
        (int) all.stream().filter(track -> track.alerted).count(),
        all.stream().mapToInt(track -> track.claims).sum(),
        all.stream().mapToInt(track -> track.kept).sum(),
        (int) all.stream().filter(Counts::isProtected).count(),
        (int) all.stream().filter(t -> t.isProtected() && 2 * t.kept > t.claims).count(),
        looks);
  }

  /** The percentage of vehicles that raised an alert, to one decimal; 0 if there was none. */
  @JsonProperty(access = JsonProperty.Access.READ_ONLY)
  public double alertedPercent() {
    return Math.rint(1000.0 * alerted / Math.max(1, vehicles)) / 10;
  }

  private static void count(Ruling ruling, int age, Roles roles, Counts track) {
    track.seen.set(age);
    track.alerted |= ruling.alert() != null;
    if (roles.isProtected(ruling.raw()) || roles.isSource(ruling.raw())) {
      track.ofInterest.set(age);
    }
    if (roles.isProtected(ruling.raw())) {
      track.claims++;
      track.kept += ruling.alert() == null ? 1 : 0;
    }
  }
}
