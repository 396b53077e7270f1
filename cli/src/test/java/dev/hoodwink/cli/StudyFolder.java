package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.demo.DemoSample;
import dev.hoodwink.study.StudyResults;
import dev.hoodwink.support.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A folder with a study file, two short clips of the demo's road and its detector. */
record StudyFolder(Path folder) {
  static final String SMALLEST =
      """
      cameras:
        - {name: north, video: north.mp4}
        - {name: south, video: south.mp4}
      models: [one.onnx]
      steps: 4
      """;

  private static final Path SOUTH = DemoSample.writeTo(Path.of("target", "south"), 48).video();

  static StudyFolder in(Path folder) throws IOException {
    Files.copy(Sample.VIDEO, folder.resolve("north.mp4"));
    Files.copy(SOUTH, folder.resolve("south.mp4"));
    Files.copy(Sample.MODEL, folder.resolve("one.onnx"));
    return new StudyFolder(folder);
  }

  Path file() {
    return folder.resolve("study.yaml");
  }

  Path out() {
    return folder.resolve("out");
  }

  Run run(String study, Object... options) throws IOException {
    return run(study.getBytes(UTF_8), options);
  }

  Run run(byte[] study, Object... options) throws IOException {
    Files.write(file(), study);
    return Run.of(
        Stream.concat(Stream.of("study", file(), "--out", out()), Arrays.stream(options))
            .toArray());
  }

  /** The labels of the runs that the study has still to do. */
  List<String> toDo(String study) throws IOException {
    return Json.MAPPER
        .readTree(run(study, "--dry-run", "--json").succeeded().out())
        .valueStream()
        .filter(step -> step.path("state").asText().equals("to_do"))
        .map(step -> step.path("label").asText())
        .toList();
  }

  StudyResults results() {
    return StudyResults.FORMAT.read(out().resolve("results.json"));
  }

  List<Path> stored(String prefix) throws IOException {
    try (Stream<Path> files = Files.list(out().resolve("runs"))) {
      return files
          .filter(file -> file.getFileName().toString().startsWith(prefix))
          .sorted()
          .toList();
    }
  }
}
