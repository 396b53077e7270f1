package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.List;

/** Which way a vehicle drives, as the camera sees it. */
public enum Direction {
  ONCOMING,
  AWAY,
  /** It passes sideways, or beneath a camera that looks straight down. */
  ACROSS,
  /** It stands still, or was seen too briefly. */
  UNKNOWN;

  /** A move of less than this share of the box may be the detector's jitter. */
  private static final double MIN_MOVE = 0.06;

  /** A path flatter than this crosses the view. */
  private static final double MIN_SLOPE = 0.2;

  /** Growth by this factor tells the direction even from a camera at the height of the cars. */
  private static final double CLEAR_GROWTH = 1.4;

  /** Less growth than this over two box heights of travel means that the camera looks down. */
  private static final double OVERHEAD_GROWTH = 1.1;

  /** Tells the direction from one vehicle's boxes, in order of time. */
  public static Direction of(List<Box> path, Size frame) {
    // A box cut by the frame's edge shrinks and shifts whichever way its vehicle drives.
    List<Box> whole = path.stream().filter(box -> isInside(box, frame)).toList();
    if (whole.size() >= 2) {
      Direction direction = between(whole.get(0), whole.getLast(), true);
      if (direction != UNKNOWN) {
        return direction;
      }
    }
    return between(path.get(0), path.getLast(), false);
  }

  private static Direction between(Box first, Box last, boolean whole) {
    double dx = last.centreX() - first.centreX();
    double dy = last.centreY() - first.centreY();
    double height = (first.height() + last.height()) / 2;
    double growth = last.width() / first.width();
    double change = Math.max(growth, 1 / growth);
    // One edge moves alone when something hides part of the vehicle; then the roof must agree.
    boolean climbs = (last.y0() - first.y0()) * dy > 0 && (last.y1() - first.y1()) * dy >= 0;
    if (climbs && Math.abs(dy) > Math.max(MIN_MOVE * height, MIN_SLOPE * Math.abs(dx))) {
      if (whole && Math.abs(dy) > 2 * height && change < OVERHEAD_GROWTH) {
        return ACROSS;
      }
      return dy > 0 ? ONCOMING : AWAY;
    }
    double tallness = last.height() / first.height();
    if (whole && Math.min(growth, tallness) > CLEAR_GROWTH && dy >= 0) {
      return ONCOMING;
    }
    if (whole && Math.max(growth, tallness) < 1 / CLEAR_GROWTH && dy <= 0) {
      return AWAY;
    }
    return Math.abs(dx) > first.width() / 2 ? ACROSS : UNKNOWN;
  }

  /** Whether the box keeps clear of the frame's edges, so that its vehicle is not cut off. */
  public static boolean isInside(Box box, Size frame) {
    return Rect.of(frame).grown(-frame.width() / 200).box().overlap(box) >= box.area() * 0.999;
  }
}
