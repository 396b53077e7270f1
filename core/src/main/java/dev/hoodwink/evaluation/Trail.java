package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One object's boxes by frame, under whatever labels it was given. Never empty once begun. */
final class Trail {
  /** The longest time for which an object may go unseen and still be taken up again. */
  static final double LONGEST_GAP_SECONDS = 3;

  private static final int VELOCITY_SIGHTINGS = 6;
  private static final double SECOND_BOX_OVERLAP = 0.7;

  /** A far vehicle in a queue also lies on another, but comes free as it nears. */
  private static final double SECOND_BOX_FRAMES = 0.85;

  private final NavigableMap<Integer, Box> boxes = new TreeMap<>();
  private final Set<Integer> asVehicle = new HashSet<>();

  void add(int frame, Box box, boolean vehicle) {
    boxes.put(frame, box);
    if (vehicle) {
      asVehicle.add(frame);
    }
  }

  void append(Trail later) {
    boxes.putAll(later.boxes);
    asVehicle.addAll(later.asVehicle);
  }

  /**
   * Drops the sightings at either end in which the frame's edge leaves too little of the vehicle to
   * be called one. Needs one sighting as a vehicle.
   */
  void trim(Size frame) {
    for (NavigableMap<Integer, Box> end : List.of(boxes, boxes.descendingMap())) {
      while (!asVehicle.contains(end.firstKey())
          && !Direction.isInside(at(end.firstKey()), frame)) {
        end.pollFirstEntry();
      }
    }
  }

  /** Forgets the frames before this one, in which the object was at the given box if unseen. */
  void startAt(int frame, Box box) {
    boxes.put(frame, covers(frame) ? at(frame) : box);
    boxes.headMap(frame).clear();
  }

  int first() {
    return boxes.firstKey();
  }

  int last() {
    return boxes.lastKey();
  }

  private boolean covers(int frame) {
    return frame >= first() && frame <= last();
  }

  IntStream frames() {
    return IntStream.rangeClosed(first(), last());
  }

  /** How many frames reported it as a vehicle. */
  int asVehicle() {
    return asVehicle.size();
  }

  /** The box in a frame: interpolated if it was missed, and the nearest one outside the trail. */
  Box at(int frame) {
    int within = Math.max(first(), Math.min(last(), frame));
    Map.Entry<Integer, Box> before = Objects.requireNonNull(boxes.floorEntry(within));
    Map.Entry<Integer, Box> after = Objects.requireNonNull(boxes.ceilingEntry(within));
    double share = (within - before.getKey()) / Math.max(1.0, after.getKey() - before.getKey());
    Box from = before.getValue();
    Box to = after.getValue();
    return new Box(
        from.x0() + share * (to.x0() - from.x0()),
        from.y0() + share * (to.y0() - from.y0()),
        from.x1() + share * (to.x1() - from.x1()),
        from.y1() + share * (to.y1() - from.y1()));
  }

  /**
   * How well a later trail continues this one, as an IoU. The gap is crossed at the mean of the
   * velocities on its two sides, which allows for a vehicle that seems to speed up as it nears.
   */
  double continuation(Trail later) {
    int from = Math.max(first(), last() - VELOCITY_SIGHTINGS);
    int to = Math.min(later.last(), later.first() + VELOCITY_SIGHTINGS);
    double scale = (later.first() - last()) / Math.max(1.0, last() - from + to - later.first());
    Box end = at(last());
    Box start = later.at(later.first());
    double dx = end.centreX() - at(from).centreX() + later.at(to).centreX() - start.centreX();
    double dy = end.centreY() - at(from).centreY() + later.at(to).centreY() - start.centreY();
    return Box.around(
            end.centreX() + scale * dx, end.centreY() + scale * dy, start.width(), start.height())
        .iou(start);
  }

  /** Whether it is a second box on the other's vehicle in nearly all of its frames. */
  boolean liesOn(Trail other) {
    long shared =
        IntStream.rangeClosed(Math.max(first(), other.first()), Math.min(last(), other.last()))
            .filter(frame ->
                at(frame).overlap(other.at(frame))
                    > SECOND_BOX_OVERLAP * Math.min(at(frame).area(), other.at(frame).area()))
            .count();
    return shared >= SECOND_BOX_FRAMES * (last() - first() + 1);
  }
}
