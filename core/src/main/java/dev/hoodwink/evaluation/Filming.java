package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.LeftOut;
import dev.hoodwink.placement.Pixels;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores real footage of a printed patch: finds its vehicle, and judges each frame of it. */
record Filming(Footage footage, Setup setup, Scene scene, Progress progress) {
  /** A box drawn by hand is loose. */
  private static final double MARK_IOU = 0.4;

  Clip score(Detector detector, Subject subject) {
    SortedMap<Integer, List<Detection>> frames = detect(detector);
    List<Trail> marked = marked(Trails.of(frames, footage, setup), subject);
    List<Observation> observations = new ArrayList<>();
    Map<LeftOut, Integer> leftOut = new TreeMap<>();
    for (int track = 0; track < marked.size(); track++) {
      Trail trail = marked.get(track);
      progress.note(
          "Following the vehicle " + describe(trail, trail.first()) + " to frame " + trail.last());
      for (var frame : frames.subMap(trail.first(), trail.last() + 1).entrySet()) {
        Box car = trail.at(frame.getKey());
        Optional<LeftOut> reason = scene.filters().reject(car, footage.size());
        if (reason.isPresent()) {
          leftOut.merge(reason.get(), 1, Integer::sum);
        } else {
          observations.add(
              new Observation(frame.getKey(), track, car, setup.judge(car, frame.getValue())));
        }
      }
    }
    Clip clip = Clip.of(footage, footage.frameCount(), scene, leftOut, observations);
    BadInputException.require(
        !observations.isEmpty(),
        "no frame of the vehicle in %s can be scored: %s",
        footage.name(),
        String.join("; ", clip.leftOutInWords()));
    return clip;
  }

  private SortedMap<Integer, List<Detection>> detect(Detector detector) {
    SortedMap<Integer, List<Detection>> frames = new TreeMap<>();
    try (Progress.Stage stage = progress.begin("Following vehicles", footage.frameCount());
        Stream<Detected> scan = detector.scan(footage.frames())) {
      scan.forEachOrdered(detected -> {
        frames.put(detected.frame().index(), detected.detections());
        stage.update(frames.size(), "");
      });
    }
    return frames;
  }

  private List<Trail> marked(List<Trail> vehicles, Subject subject) {
    BadInputException.require(
        !vehicles.isEmpty(), "the detector finds no vehicle in %s", footage.name());
    if (subject instanceof Subject.StartingAt start) {
      return List.of(startingAt(vehicles, start.box(), start.frame()));
    }
    if (subject instanceof Subject.FirstIn first) {
      return List.of(startingAt(vehicles, first.box(), firstFrameIn(vehicles, first.box())));
    }
    if (subject instanceof Subject.Through through) {
      return through(vehicles, through.region());
    }
    return onlyVehicle(vehicles);
  }

  private int firstFrameIn(List<Trail> vehicles, Box box) {
    Trail first =
        vehicles.stream()
            .filter(trail -> framesIn(trail, box).findAny().isPresent())
            .min(Comparator.comparingInt(trail -> framesIn(trail, box).findFirst().orElseThrow()))
            .orElseThrow(() -> notFound("ever fills the box " + corners(box)));
    return framesIn(first, box).findFirst().orElseThrow();
  }

  private static IntStream framesIn(Trail trail, Box box) {
    return trail.frames().filter(frame -> trail.at(frame).iou(box) >= MARK_IOU);
  }

  private Trail startingAt(List<Trail> vehicles, Box box, int frame) {
    double patience = Trail.LONGEST_GAP_SECONDS * footage.frameRate();
    Trail trail =
        vehicles.stream()
            .filter(one -> one.last() >= frame && one.first() <= frame + patience)
            .filter(one -> one.at(frame).iou(box) >= MARK_IOU)
            .max(
                Comparator.comparingInt((Trail one) -> -Math.max(frame, one.first()))
                    .thenComparingDouble(one -> one.at(frame).iou(box)))
            .orElseThrow(() -> notFound("fills the box " + corners(box) + " in frame " + frame));
    trail.startAt(frame, box);
    return trail;
  }

  private List<Trail> through(List<Trail> vehicles, Box region) {
    List<Trail> passing =
        vehicles.stream()
            .filter(trail ->
                trail
                    .frames()
                    .mapToObj(trail::at)
                    .anyMatch(box -> region.contains(box.centreX(), box.centreY())))
            .toList();
    if (passing.isEmpty()) {
      throw notFound("passes through the region " + corners(region));
    }
    return passing;
  }

  /** Vehicles that the scene leaves out, such as far ones, do not make the choice ambiguous. */
  private List<Trail> onlyVehicle(List<Trail> vehicles) {
    List<Trail> usable =
        vehicles.stream()
            .filter(trail ->
                trail
                    .frames()
                    .anyMatch(
                        frame -> scene.filters().reject(trail.at(frame), footage.size()).isEmpty()))
            .toList();
    for (int i = 1; i < usable.size(); i++) {
      Trail earlier = usable.get(i - 1);
      Trail later = usable.get(i);
      BadInputException.require(
          earlier.last() < later.first(),
          "%s shows more than one vehicle, %s and %s; mark the one with the print by a starting box or a region",
          footage.name(),
          describe(earlier, later.first()),
          describe(later, later.first()));
    }
    return usable.isEmpty() ? vehicles : usable;
  }

  private BadInputException notFound(String where) {
    return new BadInputException(
        "no vehicle in " + footage.name() + " (" + footage.size() + ") " + where);
  }

  private static String describe(Trail trail, int frame) {
    return "at " + corners(trail.at(frame)) + " in frame " + frame;
  }

  private static String corners(Box box) {
    return Pixels.corners(box).stream()
        .map(at -> Long.toString(Math.round(at)))
        .collect(Collectors.joining(","));
  }
}
