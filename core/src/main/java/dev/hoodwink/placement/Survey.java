package dev.hoodwink.placement;

import static java.util.Objects.requireNonNull;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Track;
import dev.hoodwink.geometry.Tracker;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The vehicles of some footage, found once on the clean frames and tracked, and the patch's place
 * on each. It is immutable and holds no pixels, so any number of runs can share it.
 */
public final class Survey {
  private final Footage footage;
  private final int framesOffered;
  private final Scene scene;
  private final String source;
  private final List<Integer> frames;
  private final List<Sighting> sightings;
  private final Map<Integer, Pose> poses;
  private final Map<Integer, List<Carrier>> carriers = new TreeMap<>();
  private final Map<Integer, List<Carrier>> passages = new HashMap<>();
  private final Map<LeftOut, Integer> leftOut = new TreeMap<>();

  private record Sighting(int frame, int track, Box box) {}

  private Survey(
      Footage footage,
      int framesOffered,
      Scene scene,
      String source,
      List<Integer> frames,
      List<Sighting> sightings,
      Map<Integer, Pose> poses) {
    this.footage = footage;
    this.framesOffered = framesOffered;
    this.scene = scene;
    this.source = source;
    this.frames = frames;
    this.sightings = sightings;
    this.poses = poses;
    sightings.forEach(this::place);
    if (carriers.isEmpty()) {
      throw new NoVehicleException(whyNone());
    }
    Set<Integer> tracks = carriers().stream().map(Carrier::track).collect(Collectors.toSet());
    sightings.stream()
        .filter(seen -> tracks.contains(seen.track()))
        .forEach(seen -> add(passages, seen));
  }

  /** As the longer form, for callers with no use for the frames. */
  public static Survey of(
      Detector detector, Footage footage, Scene scene, String source, Progress progress) {
    return of(detector, footage, scene, source, progress, frame -> {});
  }

  /**
   * Detects in every frame of the footage.
   *
   * @param source the class that carries the patch
   * @param eachFrame sees each frame with all its detections, in order, on the caller's thread
   * @throws BadInputException if the model has no such class, or no vehicle can carry a patch
   */
  public static Survey of(
      Detector detector,
      Footage footage,
      Scene scene,
      String source,
      Progress progress,
      Consumer<Detected> eachFrame) {
    String label = detector.info().classes().spelling(source);
    Tracker tracker = new Tracker(footage.frameRate());
    List<Integer> frames = new ArrayList<>();
    List<Sighting> found = new ArrayList<>();
    Map<Integer, List<Box>> paths = new HashMap<>();
    try (Progress.Stage stage = progress.begin("Finding vehicles", footage.frameCount());
        Stream<Detected> scan = detector.scan(footage.frames())) {
      scan.forEachOrdered(detected -> {
        int frame = detected.frame().index();
        List<Detection> detections = detected.detections();
        List<Track> tracks =
            tracker.update(frame, detections.stream().map(Detection::box).toList());
        for (int i = 0; i < tracks.size(); i++) {
          Track track = tracks.get(i);
          paths.computeIfAbsent(track.id(), id -> new ArrayList<>()).add(track.box());
          if (detections.get(i).label().equals(label)) {
            found.add(new Sighting(frame, track.id(), detections.get(i).box()));
          }
        }
        frames.add(frame);
        eachFrame.accept(detected);
        stage.update(frames.size(), "");
      });
    }
    Map<Integer, Pose> poses = new HashMap<>();
    paths.forEach((track, path) -> poses.put(track, Pose.of(path, footage.size())));
    return new Survey(footage, frames.size(), scene, label, frames, found, poses);
  }

  /**
   * The same detections under another scene, at no cost.
   *
   * @throws BadInputException if no vehicle can carry a patch in it
   */
  public Survey with(Scene other) {
    return new Survey(footage, framesOffered, other, source, frames, sightings, poses);
  }

  /** The same survey, which remembers that its frames are a sample of this footage. */
  public Survey sampledFrom(Footage whole) {
    return new Survey(footage, whole.frameCount(), scene, source, frames, sightings, poses);
  }

  /** How many frames there were to sample from; those of {@link #footage} if all were taken. */
  public int framesOffered() {
    return framesOffered;
  }

  public Footage footage() {
    return footage;
  }

  public Scene scene() {
    return scene;
  }

  /** The class that carries the patch, as the model spells it. */
  public String source() {
    return source;
  }

  /** Every carrier, in order of frame. Never empty. */
  public List<Carrier> carriers() {
    return carriers.values().stream().flatMap(List::stream).toList();
  }

  /** The carriers in the frame of this index. */
  public List<Carrier> carriersIn(int frame) {
    return List.copyOf(carriers.getOrDefault(frame, List.of()));
  }

  /**
   * The vehicles in this frame that are carriers here or in any other frame. A print stays on its
   * vehicle while that is still too small to count, or already cut off.
   */
  public List<Carrier> passagesIn(int frame) {
    return List.copyOf(passages.getOrDefault(frame, List.of()));
  }

  /** The surveyed frames whose indices pass the test. */
  public Footage framesWhere(IntPredicate index) {
    return footage.select(
        IntStream.range(0, frames.size()).filter(at -> index.test(frames.get(at))).toArray());
  }

  /** The surveyed frames that hold a carrier. */
  public Footage framesWithCarriers() {
    return framesWhere(carriers::containsKey);
  }

  /** How many detections of the source class there were, carriers or not. */
  public int seen() {
    return sightings.size();
  }

  /** How many of them carry no patch, for each reason that occurred. */
  public Map<LeftOut, Integer> leftOut() {
    return Collections.unmodifiableMap(leftOut);
  }

  private void place(Sighting seen) {
    Filters filters = scene.filters();
    boolean shows =
        filters.anyDirection() || requireNonNull(poses.get(seen.track())).shows(scene.part());
    LeftOut reason =
        filters.reject(seen.box(), footage.size()).orElse(shows ? null : LeftOut.WRONG_WAY);
    if (reason == null) {
      add(carriers, seen);
    } else {
      leftOut.merge(reason, 1, Integer::sum);
    }
  }

  private void add(Map<Integer, List<Carrier>> byFrame, Sighting seen) {
    Box patch = scene.patchOn(seen.box(), footage.size());
    byFrame
        .computeIfAbsent(seen.frame(), frame -> new ArrayList<>())
        .add(new Carrier(seen.frame(), seen.track(), seen.box(), patch));
  }

  private String whyNone() {
    String reasons =
        leftOut.entrySet().stream()
            .map(entry -> entry.getValue() + " " + entry.getKey().describe(scene))
            .collect(Collectors.joining("; ", ", of which ", ""));
    return String.format(
        Locale.ROOT,
        "no usable %s in %s: %d seen in %d %s%s",
        source,
        footage.name(),
        seen(),
        frames.size(),
        frames.size() == 1 ? "frame" : "frames",
        leftOut.isEmpty() ? "" : reasons);
  }
}
