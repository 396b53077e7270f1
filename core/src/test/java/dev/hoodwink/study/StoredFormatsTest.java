package dev.hoodwink.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StoredFormatsTest {
  private static final Path SAMPLES = Path.of("src/test/resources/dev/hoodwink/study");

  @Test
  void resultsOfVersion1Open() {
    StudyResults results = StudyResults.FORMAT.read(SAMPLES.resolve("results-v1.json"));
    assertThat(results.mostSwitched()).isEqualTo(85.7);
    assertThat(Exposure.rank(results.cells())).isEqualTo(results.exposure());
    assertThat(Csv.exposure(results.exposure()))
        .contains("\"south\",85.7,38.1,98.3,57.1,0.0,0.0,7,4,");
  }

  @Test
  void aScoreOfVersion1Opens() {
    assertThat(ScoreRun.FORMAT.read(SAMPLES.resolve("score-v1.json")).switched()).isEqualTo(85.7);
  }

  @Test
  void detectionsOfVersion1Open() {
    CleanDetections clean = CleanDetections.FORMAT.read(SAMPLES.resolve("detections-v1.json"));
    assertThat(clean.frames().get(40).get(0).label()).isEqualTo("car");
  }
}
