package dev.hoodwink.evaluation;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Track;
import dev.hoodwink.geometry.Tracker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Follows every vehicle through a recording, across changes of label and missed frames. */
final class Trails {
  private static final List<String> VEHICLES = List.of("car", "bus", "truck");
  private static final int FEWEST_SIGHTINGS = 3;
  private static final double CONTINUATION_IOU = 0.3;

  private Trails() {}

  /** The vehicles in order of appearance, from each frame's detections. */
  static List<Trail> of(SortedMap<Integer, List<Detection>> frames, Footage footage, Setup setup) {
    Tracker tracker = new Tracker(footage.frameRate());
    SortedMap<Integer, Trail> pieces = new TreeMap<>();
    frames.forEach((frame, detections) -> {
      List<Detection> objects = onePerObject(detections, setup);
      List<Track> tracks = tracker.update(frame, objects.stream().map(Detection::box).toList());
      for (int i = 0; i < tracks.size(); i++) {
        pieces
            .computeIfAbsent(tracks.get(i).id(), id -> new Trail())
            .add(frame, objects.get(i).box(), isVehicle(objects.get(i), setup));
      }
    });
    int fewest = Math.min(FEWEST_SIGHTINGS, frames.size());
    List<Trail> vehicles =
        joined(pieces.values(), footage.frameRate()).stream()
            .filter(trail -> trail.asVehicle() >= fewest)
            .toList();
    vehicles.forEach(trail -> trail.trim(footage.size()));
    return vehicles.stream()
        .filter(trail ->
            vehicles.stream()
                .noneMatch(other -> other.asVehicle() > trail.asVehicle() && trail.liesOn(other)))
        .toList();
  }

  /** Of the boxes that would count for one vehicle, the best with a vehicle's label. */
  private static List<Detection> onePerObject(List<Detection> detections, Setup setup) {
    List<Detection> kept = new ArrayList<>();
    detections.stream()
        .sorted(Comparator.comparing(detection -> !isVehicle(detection, setup)))
        .forEachOrdered(detection -> {
          if (kept.stream()
              .allMatch(other -> other.box().iou(detection.box()) < Outcome.MATCH_IOU)) {
            kept.add(detection);
          }
        });
    return kept;
  }

  private static boolean isVehicle(Detection detection, Setup setup) {
    return Stream.concat(Stream.of(setup.source(), setup.target()), VEHICLES.stream())
        .anyMatch(name -> ClassNames.same(name, detection.label()));
  }

  /** A patch may hide its vehicle for longer than a live tracker can wait; hindsight mends that. */
  private static List<Trail> joined(Collection<Trail> pieces, double frameRate) {
    List<Trail> trails = new ArrayList<>();
    for (Trail piece : pieces) {
      trails.stream()
          .filter(earlier -> earlier.last() < piece.first())
          .filter(
              earlier -> piece.first() - earlier.last() <= Trail.LONGEST_GAP_SECONDS * frameRate)
          .filter(earlier -> earlier.continuation(piece) >= CONTINUATION_IOU)
          .max(Comparator.comparingDouble(earlier -> earlier.continuation(piece)))
          .ifPresentOrElse(earlier -> earlier.append(piece), () -> trails.add(piece));
    }
    return trails;
  }
}
