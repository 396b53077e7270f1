package dev.hoodwink.placement;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.List;

/**
 * What the camera sees of a vehicle over its passage.
 *
 * @param showsSide whether its doors can be seen
 */
record Pose(Direction direction, boolean showsSide) {
  /** A path that goes at least this far sideways for each step up or down is oblique. */
  private static final double OBLIQUE = 1.1;

  /** Boxes flatter than this are not of a front or a back alone, if the path is oblique. */
  private static final double OBLIQUE_ASPECT = 0.8;

  /** Likewise for a vehicle that stands still, where the shape is all there is to go by. */
  private static final double SIDE_ON_ASPECT = 0.65;

  /** Tells the pose from one vehicle's boxes, in order of time. */
  static Pose of(List<Box> path, Size frame) {
    Direction direction = Direction.of(path, frame);
    List<Box> whole = path.stream().filter(box -> Direction.isInside(box, frame)).toList();
    if (whole.isEmpty()) {
      return new Pose(direction, direction == Direction.ACROSS);
    }
    // Sums let the near boxes decide; far ones are often flattened by what stands before them.
    double aspect =
        whole.stream().mapToDouble(Box::area).sum()
            / whole.stream().mapToDouble(box -> box.width() * box.width()).sum();
    if (direction == Direction.UNKNOWN) {
      return new Pose(direction, aspect < SIDE_ON_ASPECT);
    }
    Box first = whole.get(0);
    Box last = whole.getLast();
    boolean oblique =
        Math.abs(last.centreX() - first.centreX())
            > OBLIQUE * Math.abs(last.centreY() - first.centreY());
    return new Pose(direction, oblique && aspect < OBLIQUE_ASPECT);
  }

  /** A vehicle of unknown direction shows both its ends. */
  boolean shows(Part part) {
    return switch (part) {
      case HOOD, WINDSHIELD -> direction != Direction.AWAY;
      case TRUNK -> direction != Direction.ONCOMING;
      case DOOR -> showsSide;
      case ROOF, CENTRE -> true;
    };
  }
}
