package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.demo.DemoSample;
import dev.hoodwink.demo.RoadScene;
import dev.hoodwink.demo.Sighting;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Pixels;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final RoadScene ROAD = new RoadScene(1, 10, 0);
  private static final double START = 5;

  @TempDir static Path sample;
  private static Path video;
  private static Path model;

  @TempDir Path folder;

  @BeforeAll
  static void film() {
    video = sample.resolve("road.mp4");
    VideoWriter.write(
        video, 10, IntStream.range(0, 8).mapToObj(frame -> ROAD.render(START + frame / 10.0)));
    model = DemoSample.writeModelTo(sample);
  }

  @Test
  void writesThePageAndKeepsAnEarlierScene() throws IOException {
    Path scene = Files.writeString(folder.resolve("north.json"), "mine");
    Run run = Run.of("calibrate", video, "--model", model, "--out", scene).succeeded();
    assertThat(run.out()).contains("not yet fitted", "north.html");
    assertThat(folder.resolve("north.html")).content(UTF_8).contains("Save north.json");
    assertThat(folder.resolve("north.earlier-1.json")).hasContent("mine");
    assertThat(SceneFile.read(scene)).isEqualTo(Scene.STANDARD);
  }

  @Test
  void takesTheWeightsWithoutAModel() {
    Path scene = folder.resolve("scene.json");
    Run.of(
            "calibrate",
            video,
            "--alpha",
            -0.4,
            "--beta",
            0.6,
            "--model",
            "absent.pt",
            "--out",
            scene)
        .succeeded();
    assertThat(SceneFile.read(scene).projection())
        .isEqualTo(Scene.STANDARD.projection().withWeights(-0.4, 0.6));
    Run.of("calibrate", video, "--alpha", "NaN", "--out", scene).refused("alpha");
  }

  @Test
  void fitsAFileOfMarks() throws IOException {
    Box car =
        ROAD.truth(START).stream()
            .filter(one -> one.visible() > 0.95)
            .map(Sighting::box)
            .max(Comparator.comparingDouble(Box::area))
            .orElseThrow();
    String json =
        """
        {"format": "hoodwink-marks", "version": 1, "hoods": [{"frame": 0, "box": %s}]}
        """
            .formatted(Pixels.corners(car.stretched(0.5, 0.2)));
    Path marks = Files.writeString(folder.resolve("marks.json"), json);
    Path scene = folder.resolve("scene.json");
    Run.of("calibrate", video, "--model", model, "--marks", marks, "--out", scene).succeeded();
    assertThat(SceneFile.read(scene).projection().width()).isCloseTo(0.5, within(0.05));
    Run.of("calibrate", video, "--model", model, "--marks", marks, "--out", marks)
        .refused("it is an input");
    Run.of("calibrate", video, "--marks", marks, "--beta", 1).refused("--marks");
  }
}
