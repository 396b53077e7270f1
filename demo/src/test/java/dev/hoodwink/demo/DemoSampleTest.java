package dev.hoodwink.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoSampleTest {
  /** Frame pixels; the detector was not taught vehicles much narrower. */
  private static final int MIN_WIDTH = 24;

  private static DemoSample sample;

  @BeforeAll
  static void write(@TempDir Path folder) {
    sample = DemoSample.writeTo(folder);
  }

  @Test
  void theSampleIsSmall() throws IOException {
    assertThat(Files.size(sample.model())).isLessThan(2_000_000);
    assertThat(Footage.open(sample.video()).frameCount()).isEqualTo(DemoSample.FRAMES);
  }

  @Test
  void theDetectorFindsTheVehiclesOfScenesThatItHasNotSeen() {
    Map<String, List<Boolean>> found = new TreeMap<>();
    Map<String, List<Boolean>> right = new TreeMap<>();
    try (Detector detector = Detectors.open(sample.model())) {
      for (int seed = 1; seed <= 100; seed++) {
        RoadScene scene = new RoadScene(seed, 0, 0.4);
        List<Sighting> truth = scene.truth(0);
        List<Detection> detections = detector.detect(scene.render(0));
        for (Sighting vehicle : truth) {
          if (vehicle.box().width() >= MIN_WIDTH && vehicle.visible() >= 0.7) {
            tally(found, vehicle.label(), detections.stream().anyMatch(d -> matches(d, vehicle)));
          }
        }
        for (Detection detection : detections) {
          if (detection.box().width() >= MIN_WIDTH) {
            tally(right, detection.label(), truth.stream().anyMatch(v -> matches(detection, v)));
          }
        }
      }
    }
    for (String label : Vehicle.LABELS) {
      assertThat(share("recall", label, found)).isGreaterThan(0.95);
      assertThat(share("precision", label, right)).isGreaterThan(0.9);
    }
  }

  @Test
  void aTrainedPatchSwitchesHeldOutCarsAndARandomOneDoesNot() {
    Split footage = Footage.open(sample.video()).split();
    try (Detector detector = Detectors.open(sample.model())) {
      Patch patch =
          Attack.on(detector).switching("car", "bus").steps(300).train(footage.training());
      Evaluator evaluator = Evaluator.of(detector);
      assertThat(evaluator.score(patch, footage.heldOut()).switched()).isGreaterThan(70);
      Evaluation control = evaluator.score(Patch.random(1), footage.heldOut());
      assertThat(control.cars()).isGreaterThan(100);
      assertThat(control.switched()).isLessThan(3);
    }
  }

  private static boolean matches(Detection detection, Sighting vehicle) {
    return detection.label().equals(vehicle.label()) && detection.box().iou(vehicle.box()) >= 0.5;
  }

  private static void tally(Map<String, List<Boolean>> outcomes, String label, boolean good) {
    outcomes.computeIfAbsent(label, _ -> new ArrayList<>()).add(good);
  }

  private static double share(String measure, String label, Map<String, List<Boolean>> outcomes) {
    int good = Collections.frequency(outcomes.get(label), true);
    System.out.println(label + " " + measure + ": " + good + " of " + outcomes.get(label).size());
    return (double) good / outcomes.get(label).size();
  }
}
