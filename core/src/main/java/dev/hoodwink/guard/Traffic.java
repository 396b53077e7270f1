package dev.hoodwink.guard;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.geometry.Track;
import dev.hoodwink.geometry.Tracker;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The vehicles in view, each with its past. It forgets those that have gone. */
final class Traffic {
  private final Roles roles;
  private final Size frame;
  private final Tracker tracker;
  private final Map<Integer, Vehicle> vehicles = new LinkedHashMap<>();

  Traffic(Roles roles, Size frame, double frameRate) {
    this.roles = roles;
    this.frame = frame;
    this.tracker = new Tracker(frameRate);
  }

  /** The vehicle of each detection, in their order. */
  List<Vehicle> follow(Detected seen, Consumer<Vehicle> gone) {
    List<Detection> detections = seen.detections();
    List<Track> tracks =
        tracker.update(seen.frame().index(), detections.stream().map(Detection::box).toList());
    List<Vehicle> owners = new ArrayList<>();
    Map<Vehicle, List<Detection>> boxes = new LinkedHashMap<>();
    for (int i = 0; i < tracks.size(); i++) {
      Vehicle owner =
          vehicles.computeIfAbsent(tracks.get(i).id(), id -> new Vehicle(id, roles, frame));
      owners.add(owner);
      boxes.computeIfAbsent(owner, first -> new ArrayList<>()).add(detections.get(i));
    }
    boxes.forEach((vehicle, own) -> vehicle.see(own, detections));
    Set<Integer> live = tracker.liveIds();
    vehicles.values().stream().filter(one -> !live.contains(one.id())).forEach(gone);
    vehicles.keySet().retainAll(live);
    return owners;
  }

  Collection<Vehicle> present() {
    return vehicles.values();
  }
}
