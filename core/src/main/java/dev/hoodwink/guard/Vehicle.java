package dev.hoodwink.guard;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is known of one track. Its memory is bounded, however long the vehicle stays. */
final class Vehicle {
  /** A new footprint is taken after this much of the vehicle's own size, so parking adds none. */
  private static final double STRIDE = 0.6;

  private static final double ORDINARY_SHARE = 0.7;
  private static final int FEWEST_SIGHTINGS = 3;
  private static final int RECENT_FOOTPRINTS = 3;

  private final int id;
  private final Roles roles;
  private final Size frame;
  private final List<Footprint> path = new ArrayList<>();
  private int sightings;
  private int asSource;
  private boolean stepped;

  Vehicle(int id, Roles roles, Size frame) {
    this.id = id;
    this.roles = roles;
    this.frame = frame;
  }

  int id() {
    return id;
  }

  /** Takes its boxes, best first, among all those of one frame. */
  void see(List<Detection> boxes, List<Detection> all) {
    sightings++;
    if (boxes.stream().allMatch(roles::isSource)) {
      asSource++;
      step(boxes.get(0).box(), all);
    }
  }

  /** Its footprints, if it has mostly been an ordinary vehicle. */
  Optional<List<Footprint>> ordinaryPath() {
    return asSource >= Math.max(FEWEST_SIGHTINGS, ORDINARY_SHARE * sightings) && !path.isEmpty()
        ? Optional.of(List.copyOf(path))
        : Optional.empty();
  }

  /** Its latest footprints under the source's label; empty if it has hardly had that label. */
  Optional<List<Footprint>> past() {
    return asSource >= FEWEST_SIGHTINGS
        ? Optional.of(
            List.copyOf(path.subList(Math.max(0, path.size() - RECENT_FOOTPRINTS), path.size())))
        : Optional.empty();
  }

  /** The footprint that it has left since the last call, once it is known to be no false alarm. */
  Optional<Footprint> takeNewFootprint() {
    if (!stepped || asSource < FEWEST_SIGHTINGS) {
      return Optional.empty();
    }
    stepped = false;
    return Optional.of(path.getLast());
  }

  private void step(Box box, List<Detection> all) {
    Footprint here = Footprint.of(box, frame);
    if (Footprint.isWhole(box, frame)
        && (path.isEmpty() || here.distanceTo(path.getLast()) > STRIDE * here.size())
        && !Claim.isCovered(box, all)) {
      if (path.size() == SizeMap.MOST_FOOTPRINTS) {
        path.remove(0);
      }
      path.add(here);
      stepped = true;
    }
  }
}
