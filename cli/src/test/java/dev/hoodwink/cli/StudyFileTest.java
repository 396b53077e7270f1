package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyFileTest {
  private static final String STUDY = StudyFolder.SMALLEST;

  private StudyFolder study;

  @BeforeEach
  void prepare(@TempDir Path folder) throws IOException {
    study = StudyFolder.in(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          tragets: [bus]                                  | unknown key 'tragets'; the nearest is 'targets'
          Steps: 9                                        | steps is given twice
          targets: [buss]                                 | no class 'buss'; the nearest is 'bus'
          targets: [Car]                                  | both the source and a target
          targets: []                                     | must not be an empty list
          seeds: [1.5]                                    | seeds must be a whole number
          parts: [wheel]                                  | part must be one of
          guards: [gaurd]                                 | guards must be one of none, guard
          version: 2                                      | this Hoodwink reads version 1
          recipes: [slow]                                 | recipe must be one of
          recipes: [{name: a, set: {smoothnes: 1}}]       | the nearest is 'smoothness'
          recipes: [{name: a, set: {batch: 0}}]           | batch must be from 1
          recipes: [fast, {set: {batch: 2}}]              | another recipe is called 'fast'
          ensembles: [[one, onee]]                        | no model called 'onee'; the nearest is 'one'
          ensembles: [one]                                | needs two models or more
          victims: [./absent.onnx]                        | no such file
          victims: [{name: b, file: one.onnx, iou: high}] | iou cannot be 'high'
          experiments: [{name: a, cameras: [nort]}]       | the nearest is 'north'
          title: a: b                                     | not valid YAML
          """)
  void aMistakeIsNamedWithItsLineBeforeAnyWork(String line, String words) throws IOException {
    study.run(STUDY + line + "\n").refused("study.yaml, line 6: ", words);
    assertThat(study.out()).doesNotExist();
  }

  @Test
  void aFileAsPeopleSaveItGivesTheSamePlan() throws IOException {
    String plan = study.run(STUDY, "--dry-run").succeeded().out();
    String typed =
        "\ufeffCameras:\r\n- north.mp4  \r\n- Video: ./south.mp4 # new\r\nMODELS:\u00a0one.onnx\r\nsteps: \"4\"\r\nvictims:\r\nTargets: Bus\r\n";
    assertThat(plan).contains("6 cells need 10 runs: 0 stored, 10 to do");
    assertThat(study.run(typed, "--dry-run").succeeded().out()).isEqualTo(plan);
    assertThat(study.run(typed.getBytes(StandardCharsets.UTF_16LE), "--dry-run").succeeded().out())
        .isEqualTo(plan);
    study
        .run(("title: café\n" + STUDY).getBytes(StandardCharsets.ISO_8859_1))
        .refused("save it as UTF-8");
    assertThat(study.out()).doesNotExist();
  }

  @Test
  void namesThatLookLikeOtherValuesStayNames() throws IOException {
    assertThat(
            study.toDo(
                STUDY.replace("name: north", "name: no").replace("name: south", "name: 007")))
        .contains("bus patch for one on no", "bus patch for one on 007");
  }

  @Test
  void experimentsShareTheirRuns() throws IOException {
    List<String> runs =
        study.toDo(
            STUDY
                + """
                recipes: [fast, {name: centred, part: centre}]
                experiments:
                  - {name: all, recipes: fast}
                  - {name: again, recipes: fast, cameras: north}
                  - {name: parts, recipes: centred, cameras: north, parts: [hood, roof]}
                """);
    assertThat(runs).filteredOn(run -> run.startsWith("detections")).hasSize(2);
    assertThat(runs).filteredOn(run -> run.startsWith("bus patch")).hasSize(3);
    assertThat(runs).filteredOn(run -> run.startsWith("score")).hasSize(6 + 2 + 1);
  }

  @Test
  void trainingFramesCannotBeScoredUnderAnotherName() throws IOException {
    study
        .run(STUDY.replace("video: south.mp4", "video: north.mp4, train: false"))
        .refused("line 3", "its training frames");
  }

  @Test
  void aGridPastTheLimitIsRefusedWithTheRemedy() throws IOException {
    String cameras = IntStream.range(0, 300).mapToObj(i -> i + ".mp4").toList().toString();
    study.run("cameras: " + cameras).refused("90,000 cells", "transfer: models");
  }

  @Test
  void theShippedStudyPlansThePapersTables() throws IOException {
    for (int clip = 1; clip <= 3; clip++) {
      Path copy = Files.copy(Sample.VIDEO, study.folder().resolve("v" + clip + ".mp4"));
      // Equal files would share their runs.
      Files.write(copy, new byte[8 * clip], StandardOpenOption.APPEND);
    }
    for (String model : List.of("yolov3", "yolov4", "yolov5s", "faster-rcnn")) {
      Files.copy(Sample.MODEL, study.folder().resolve(model));
    }
    assertThat(study.toDo(Files.readString(Path.of("../studies/paper.yaml"))))
        .contains(
            "bus patch for yolov5s on v2 (paper)",
            "truck patch for yolov5s on v1 (paper)",
            "bus patch for yolov5s + yolov4 + yolov3 on v1 (paper)",
            "bus patch for yolov5s on v1 (no IoU candidates)",
            "bus patch for yolov5s on v1 (no projection, centre)")
        .noneMatch(run -> run.matches("\\w+ patch for .* on v3.*"));
  }
}
