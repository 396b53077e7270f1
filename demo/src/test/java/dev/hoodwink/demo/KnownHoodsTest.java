package dev.hoodwink.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.calibration.Calibration;
import dev.hoodwink.calibration.Mark;
import dev.hoodwink.calibration.MarkedHoods;
import dev.hoodwink.calibration.SampleCars;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Pixels;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Parallel;
import dev.hoodwink.support.Progress;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calibration against the renderer's true hoods, on the detector's own boxes. */
class KnownHoodsTest {
  private static final long DEMO_CAMERA = 1;
  private static final int SECONDS = 30;

  @TempDir Path folder;

  private record Known(int vehicle, Mark mark) {}

  @Test
  void markingThePagesCarsPlacesThePatchOnOtherCarsHoods() {
    RoadScene road = new RoadScene(DEMO_CAMERA, SECONDS, 0);
    Path video = folder.resolve("road.mp4");
    VideoWriter.write(
        video,
        25,
        Parallel.map(IntStream.range(0, SECONDS).boxed(), second -> road.render(second)));
    Footage footage = Footage.open(video);
    try (Detector detector = Detectors.open(DemoSample.writeModelTo(folder))) {
      Map<Carrier, Known> cars =
          known(road, Survey.of(detector, footage, Scene.of(Part.CENTRE), "car", Progress.NONE));
      List<Carrier> marked = SampleCars.of(List.copyOf(cars.keySet()), footage.size());
      List<MarkedHoods.Hood> hoods =
          marked.stream()
              .map(one ->
                  new MarkedHoods.Hood(one.frame(), Pixels.corners(cars.get(one).mark().patch())))
              .toList();
      Scene fitted =
          Calibration.fit(
              Scene.STANDARD,
              new MarkedHoods("marks", hoods).locate(detector, footage, "car"),
              footage.size());

      Set<Integer> seen =
          marked.stream().map(one -> cars.get(one).vehicle()).collect(Collectors.toSet());
      List<Mark> others =
          cars.values().stream()
              .filter(one -> !seen.contains(one.vehicle()))
              .map(Known::mark)
              .toList();
      Scene centred =
          fitted.with(
              Scene.of(Part.CENTRE)
                  .projection()
                  .withSize(fitted.projection().width(), fitted.projection().height()));
      assertThat(others).hasSizeGreaterThan(50);
      assertThat(overlap(others, fitted, footage))
          .isGreaterThanOrEqualTo(0.7)
          .isGreaterThan(overlap(others, centred, footage));
    }
  }

  private static double overlap(List<Mark> hoods, Scene scene, Footage footage) {
    return hoods.stream()
        .mapToDouble(hood -> hood.overlap(scene, footage.size()))
        .average()
        .orElseThrow();
  }

  /** Every car in full view that would carry a patch, with the rectangle round its hood. */
  private static Map<Carrier, Known> known(RoadScene road, Survey survey) {
    Map<Carrier, Known> cars = new LinkedHashMap<>();
    for (Carrier carrier : survey.carriers()) {
      road.truth(carrier.frame()).stream()
          .filter(truth ->
              !truth.hood().isEmpty()
                  && truth.visible() > 0.95
                  && truth.box().iou(carrier.car()) > 0.5)
          .forEach(truth ->
              cars.put(
                  carrier,
                  new Known(truth.vehicle(), new Mark(carrier.car(), bounds(truth.hood())))));
    }
    return cars;
  }

  private static Box bounds(List<Point2D> corners) {
    DoubleSummaryStatistics x = corners.stream().mapToDouble(Point2D::getX).summaryStatistics();
    DoubleSummaryStatistics y = corners.stream().mapToDouble(Point2D::getY).summaryStatistics();
    return new Box(x.getMin(), y.getMin(), x.getMax(), y.getMax());
  }
}
