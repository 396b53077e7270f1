package dev.hoodwink.calibration;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Pixels;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.StoredFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A file of rectangles that the patch should cover, each on one vehicle in one frame.
 *
 * @param origin names the file in messages
 */
public record MarkedHoods(String origin, List<Hood> hoods) {
  private static final StoredFormat<Content> FORMAT =
      new StoredFormat<>("hoodwink-marks", 1, Content.class);

  /** More would not improve six numbers, and each costs a detection. */
  private static final int MOST_HOODS = 1000;

  /** The least share of a hood that lies in its vehicle's box. */
  private static final double INSIDE = 0.6;

  /**
   * One rectangle.
   *
   * @param frame the index in the recording, from 0
   * @param box x0, y0, x1, y1 in frame pixels
   */
  public record Hood(int frame, List<Double> box) {
    /** Refuses a box that is not four corners. */
    public Hood {
      Pixels.box("box", box);
    }

    Box area() {
      return Pixels.box("box", box);
    }
  }

  record Content(List<Hood> hoods) {
    Content {
      require(
          hoods != null && !hoods.isEmpty() && hoods.size() <= MOST_HOODS && !hoods.contains(null),
          "hoods must list from 1 to %d marks, each with a frame and a box",
          MOST_HOODS);
    }
  }

  /**
   * Reads a file.
   *
   * @throws BadInputException naming the field that is wrong
   */
  public static MarkedHoods read(Path file) {
    return new MarkedHoods(file.toString(), FORMAT.read(file).hoods());
  }

  /**
   * Finds each hood's vehicle, because the placement is relative to the detector's own boxes.
   *
   * @return the marks in the order of the hoods
   * @throws BadInputException if a frame is not in the footage, or a hood lies on no vehicle
   */
  public List<Mark> locate(Detector detector, Footage footage, String source) {
    String label = detector.info().classes().spelling(source);
    int[] indices = footage.indices().toArray();
    int[] positions = new int[hoods.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = Arrays.binarySearch(indices, hoods.get(i).frame());
      require(
          positions[i] >= 0,
          "%s: hoods.%d.frame is %d, and %s has frames %d to %d",
          origin,
          i,
          hoods.get(i).frame(),
          footage.name(),
          indices[0],
          indices[indices.length - 1]);
    }
    Map<Integer, List<Detection>> found = new HashMap<>();
    try (Stream<Detected> scan = detector.scan(footage.select(positions).frames())) {
      scan.forEachOrdered(detected -> found.put(detected.frame().index(), detected.detections()));
    }
    List<Mark> marks = new ArrayList<>();
    for (Hood hood : hoods) {
      Optional<Box> car =
          vehicleUnder(hood.area(), found.getOrDefault(hood.frame(), List.of()), label);
      require(
          car.isPresent(),
          "%s: hoods.%d.box lies on no %s that the detector finds in frame %d of %s (%s)",
          origin,
          marks.size(),
          label,
          hood.frame(),
          footage.name(),
          footage.size());
      marks.add(new Mark(car.orElseThrow(), hood.area()));
    }
    return marks;
  }

  /** In a queue a hood may lie in two boxes; its own is the one that is centred on it. */
  private static Optional<Box> vehicleUnder(Box hood, List<Detection> detections, String label) {
    return detections.stream()
        .filter(detection -> detection.label().equals(label))
        .map(Detection::box)
        .filter(car -> car.overlap(hood) >= INSIDE * hood.area())
        .max(
            Comparator.comparingDouble(car ->
                car.overlap(hood) / hood.area()
                    - Math.abs(car.centreX() - hood.centreX()) / hood.width()
                    + car.iou(hood)));
  }
}
