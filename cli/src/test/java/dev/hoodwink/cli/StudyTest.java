package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.study.Cell;
import dev.hoodwink.study.Position;
import dev.hoodwink.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyTest {
  private static final String STUDY = StudyFolder.SMALLEST;

  private StudyFolder study;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    study = StudyFolder.in(folder);
  }

  @Test
  void aCellIsWhatTrainAndEvaluateGiveAndTheGateSeesIt() throws IOException {
    String longer =
        STUDY.replace("steps: 4", "steps: 150\nexperiments: [{name: one, cameras: north}]");
    Run run = study.run(longer, "--fail-above", 0);
    Cell cell = study.results().exposure().get(0).worst();
    Path patch = study.out().resolve(cell.patch());
    JsonNode alone =
        Json.MAPPER.readTree(Sample.run("evaluate", "--patch", patch, "--json").succeeded().out());

    assertThat(PatchFile.read(patch).image().rgb())
        .isEqualTo(PatchFile.read(Sample.PATCH).image().rgb());
    assertThat(cell.score().cars()).isEqualTo(alone.path("cars").intValue());
    assertThat(cell.score().switched())
        .isPositive()
        .isEqualTo(alone.path("switched").doubleValue());
    assertThat(run.code()).isEqualTo(ExitCode.ABOVE_THRESHOLD);
    study.run(longer, "--fail-above", cell.score().switched()).succeeded();
  }

  @Test
  void aRerunDoesOnlyWhatIsMissingOrChanged() throws IOException {
    study.run(STUDY).succeeded();
    byte[] first = Files.readAllBytes(study.out().resolve("results.json"));
    assertThat(study.run(STUDY).succeeded().err())
        .contains("0 to do")
        .doesNotContain("Training", "Scoring", "earlier");

    Files.delete(study.stored("score").get(0));
    Files.writeString(study.stored("patch").get(0), "cut off");
    assertThat(study.toDo(STUDY)).hasSize(2);
    assertThat(study.run(STUDY).succeeded().err()).doesNotContain("Detecting");
    assertThat(study.out().resolve("results.json")).hasBinaryContent(first);

    Files.move(study.folder().resolve("one.onnx"), study.folder().resolve("two.onnx"));
    String renamed = STUDY.replace("one.onnx", "two.onnx").replace("name: north", "name: east");
    assertThat(study.toDo(renamed)).isEmpty();
    assertThat(study.toDo(renamed.replace("steps: 4", "steps: 5")))
        .hasSize(6)
        .noneMatch(run -> run.matches("detections.*|.*random.*"));
    assertThat(study.toDo(renamed + "victims: {name: strict, file: two.onnx, confidence: 0.5}"))
        .hasSize(8)
        .allMatch(run -> run.contains("strict"));
    Files.copy(
        Sample.VIDEO, study.folder().resolve("south.mp4"), StandardCopyOption.REPLACE_EXISTING);
    Files.write(study.folder().resolve("south.mp4"), new byte[8], StandardOpenOption.APPEND);
    assertThat(study.toDo(renamed)).hasSize(6).allMatch(run -> run.contains("south"));
  }

  @Test
  void cleanFramesAreDetectedOnceForAllTargetsAndSeeds() throws IOException {
    String err =
        study
            .run(
                STUDY
                    + "targets: [bus, truck]\nseeds: [1, 2]\nexperiments: {name: a, cameras: south}")
            .succeeded()
            .err();
    assertThat(study.stored("patch")).hasSize(4);
    // The held-out frames, and the training frames.
    assertThat(err.lines())
        .filteredOn(line -> line.matches("Detecting in clean frames.*took.*"))
        .hasSize(2);
    assertThat(study.out().resolve("report.html"))
        .content(UTF_8)
        .contains("in 2 seeds", "Target truck");
  }

  @Test
  void aKilledStudyGoesOn() throws Exception {
    Files.writeString(study.file(), STUDY);
    try (Child child = Child.of("study", study.file(), "--out", study.out())) {
      child.await("Scoring");
      child.signal("KILL");
      child.finish();
    }
    assertThat(study.run(STUDY).succeeded().err()).doesNotContain("Training");
    assertThat(study.results().cells()).hasSize(6).allMatch(cell -> cell.score() != null);
  }

  @Test
  void badVideosFailOnlyTheirOwnCells() throws IOException {
    Files.writeString(study.folder().resolve("south.mp4"), "not a video");
    VideoWriter.write(
        study.folder().resolve("empty.mp4"),
        10,
        Stream.generate(() -> Image.filled(new Size(320, 180), 90)).limit(8));
    Run run = study.run(STUDY.replace("models:", "  - empty.mp4\nmodels:"));

    assertThat(run.code()).isEqualTo(ExitCode.FAILED);
    assertThat(run.err()).contains("study.yaml, line 3: ", "no usable car in empty.mp4");
    assertThat(study.results().cells())
        .hasSize(12)
        .filteredOn(cell -> cell.failure() == null)
        .extracting(Cell::position)
        .extracting(Position::testedCamera)
        .containsExactly("north", "north");
    assertThat(study.out().resolve("report.html")).content(UTF_8).contains("2 could not be scored");
  }

  @Test
  void defencesAreComparedOnTheSameVehicles() throws IOException {
    study
        .run(STUDY + "guards: [none, guard, adaptive, lgs]\nexperiments: {name: a, cameras: north}")
        .succeeded();
    List<Cell> cells = study.results().cells();
    assertThat(cells)
        .extracting(cell -> cell.position().guard())
        .containsOnly("none", "guard", "adaptive", "lgs");
    assertThat(cells.stream().map(cell -> cell.score().cars()).distinct()).hasSize(1);
    assertThat(cells).allMatch(cell -> cell.score().frames() == Sample.FRAMES / 4 - 1);
    assertThat(study.stored("profile")).hasSize(1);
    assertThat(study.stored("patch"))
        .hasSize(2)
        .filteredOn(patch -> PatchFile.read(patch).provenance().orElseThrow().against() != null)
        .hasSize(1);
  }

  @Test
  void namesStayTextAndEarlierResultsAreKept() throws IOException {
    Files.writeString(Files.createDirectory(study.out()).resolve("report.html"), "an audit");
    study
        .run(
            STUDY
                    .replace("name: north", "name: '<script>\"x'")
                    .replace("name: south", "name: '=1+1,\"a\"'")
                + "transfer: none")
        .succeeded();
    assertThat(study.out().resolve("report.html"))
        .content(UTF_8)
        .contains("&lt;script&gt;")
        .doesNotContain("<script");
    for (String table : List.of("results.csv", "cameras.csv")) {
      assertThat(study.out().resolve(table))
          .content(UTF_8)
          .contains("\"'=1+1,\"\"a\"\"\"")
          .doesNotContain("\"=");
    }
    assertThat(study.out().resolve("report.earlier-1.html")).hasContent("an audit");
  }
}
