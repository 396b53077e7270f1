package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Box;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One object's boxes by frame, under whatever labels it was given. Never empty once begun. */
final class Trail {
  /** The longest time for which an object may go unseen and still be taken up again. */
  static final double LONGEST_GAP_SECONDS = 3;

  private static final int VELOCITY_SIGHTINGS = 6;

  private final NavigableMap<Integer, Box> boxes = new TreeMap<>();
  private int asVehicle;

  void add(int frame, Box box, boolean vehicle) {
    boxes.put(frame, box);
    asVehicle += vehicle ? 1 : 0;
  }

  void append(Trail later) {
    boxes.putAll(later.boxes);
    asVehicle += later.asVehicle;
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

  boolean covers(int frame) {
    return frame >= first() && frame <= last();
  }

  IntStream frames() {
    return IntStream.rangeClosed(first(), last());
  }

  /** How many frames reported it as a vehicle. */
  int asVehicle() {
    return asVehicle;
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

  /** Whether it is a second box on the other's vehicle in most of its frames. */
  boolean liesOn(Trail other) {
    long shared =
        frames()
            .filter(other::covers)
            .filter(
                frame ->
                    at(frame).overlap(other.at(frame))
                        > 0.7 * Math.min(at(frame).area(), other.at(frame).area()))
            .count();
    return 2 * shared > last() - first() + 1;
  }
}
