package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.detector.catalogue.Catalogue;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.report.Annotator;
import dev.hoodwink.support.Json;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @TempDir Path folder;

  @Test
  void detectPrintsALineForEachDetection() {
    List<JsonNode> lines =
        Sample.run("detect", "--json").succeeded().out().lines().map(CommandsTest::parse).toList();

    assertThat(lines)
        .allSatisfy(line -> {
          assertThat(line.fieldNames())
              .toIterable()
              .containsExactly("frame", "label", "score", "box");
          assertThat(line.get("box")).hasSize(4);
        });
    assertThat(lines.stream().map(line -> line.get("frame").asInt()).toList())
        .isSorted()
        .contains(0, Sample.FRAMES - 1);
    assertThat(lines).anyMatch(line -> line.get("label").asText().equals("car"));
  }

  @Test
  void anOverrideReachesTheDetector() throws IOException {
    Path names = Files.writeString(folder.resolve("names.txt"), "Auto\r\nBus\r\nLkw\r\n");
    List<JsonNode> lines =
        Sample.run("detect", "--json", "--names", names, "--max-detections", 1)
            .succeeded()
            .out()
            .lines()
            .map(CommandsTest::parse)
            .toList();

    assertThat(lines)
        .extracting(line -> line.get("label").asText())
        .contains("Auto")
        .doesNotContain("car");
    assertThat(lines).extracting(line -> line.get("frame").asInt()).doesNotHaveDuplicates();
  }

  @Test
  void theTrainedPatchBeatsItsControlAndTripsTheGate() {
    Run run =
        Sample.run(
            "evaluate", "--patch", Sample.PATCH, "--frames", "all", "--json", "--fail-above", 5);
    JsonNode result = parse(run.out());

    assertThat(run.code()).isEqualTo(ExitCode.ABOVE_THRESHOLD);
    assertThat(run.err()).contains("not a held-out score", "above the limit");
    assertThat(result.fieldNames()).toIterable().contains("cars", "switched", "double", "hidden");
    assertThat(result.get("frames_scored").asInt()).isEqualTo(Sample.FRAMES);
    assertThat(result.get("switched").asDouble())
        .isGreaterThan(result.at("/control/switched").asDouble() + 30);
  }

  @Test
  void evaluateKeepsToTheHeldOutQuarter() {
    Run run =
        Sample.run(
                "evaluate", "--patch", Sample.PATCH, "--json", "--no-control", "--fail-above", 100)
            .succeeded();

    assertThat(parse(run.out()).get("frames_scored").asInt()).isEqualTo(Sample.FRAMES / 8);
    assertThat(parse(run.out()).get("control").isNull()).isTrue();
    assertThat(run.err()).doesNotContain("not a held-out score");
  }

  @Test
  void aPatchBringsItsOwnTargetAndPart() {
    Path patch = folder.resolve("truck.png");
    Sample.run(
            "train",
            "--target",
            "Truck",
            "--part",
            "roof",
            "--steps",
            1,
            "--set",
            "frames=8",
            "--out",
            patch)
        .succeeded();

    assertThat(Sample.run("evaluate", "--patch", patch, "--no-control").succeeded().out())
        .contains("car to truck on the roof");
    assertThat(
            Sample.run(
                    "evaluate",
                    "--patch",
                    patch,
                    "--no-control",
                    "--target",
                    "bus",
                    "--part",
                    "hood")
                .succeeded()
                .out())
        .contains("car to bus on the hood");
  }

  @Test
  void trainKeepsAnEarlierPatchAndAnEarlierCheckpoint() throws IOException {
    Path patch = Files.writeString(folder.resolve("patch.png"), "earlier patch");
    Files.writeString(folder.resolve("patch.png.checkpoint"), "earlier state");

    Run run =
        Sample.run("train", "--steps", 1, "--set", "frames=8", "--json", "--out", patch)
            .succeeded();

    assertThat(parse(run.out()).get("steps").asInt()).isEqualTo(1);
    assertThat(PatchFile.read(patch).provenance().orElseThrow().clips().get(0).lastFrame())
        .isEqualTo(Sample.FRAMES * 3 / 4 - 1);
    assertThat(folder.resolve("patch.earlier-1.png")).hasContent("earlier patch");
    assertThat(folder.resolve("patch.png.earlier-1.checkpoint")).hasContent("earlier state");
  }

  @Test
  void applyWritesAVideoInWhichThePatchWorks() {
    Path video = folder.resolve("with spaces & 'quotes' 100%d.mp4");
    Sample.run("apply", "--patch", Sample.PATCH, "--out", video).succeeded();

    assertThat(Footage.open(video).frameCount()).isEqualTo(Sample.FRAMES);
    assertThat(buses(video)).isGreaterThan(buses(Sample.VIDEO) + 10);

    Run filmed =
        Run.of(
            "evaluate",
            video,
            "-m",
            Sample.MODEL,
            "--physical",
            "--region",
            "0,180,640,360",
            "--control",
            Sample.VIDEO,
            "--json");
    JsonNode result = parse(filmed.succeeded().out());
    assertThat(result.get("switched").asDouble())
        .isGreaterThan(result.at("/control/switched").asDouble() + 10);
  }

  @Test
  void applyCanDrawTheDetections() {
    Path still = folder.resolve("still.png");
    Images.write(firstFrame(Sample.VIDEO), still);
    Path plain = folder.resolve("plain.mp4");
    Path drawn = folder.resolve("drawn.mp4");
    Run.of("apply", still, "-m", Sample.MODEL, "--patch", "random", "--out", plain).succeeded();
    Run.of("apply", still, "-m", Sample.MODEL, "--patch", "random", "--annotate", "--out", drawn)
        .succeeded();

    assertThat(pixelsNear(Annotator.USUAL, firstFrame(drawn)))
        .isGreaterThan(pixelsNear(Annotator.USUAL, firstFrame(plain)) + 200);
  }

  @Test
  void modelsListsEachWithItsLicence() {
    assertThat(Run.of("models").succeeded().out())
        .contains("yolov5s", "GPL")
        .hasLineCount(Catalogue.MODELS.size() + 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          train --target buss                              | the nearest is 'bus'
          train --target car                               | car
          train --steps 5 --time 5                         | not both
          train --steps 0                                  | at least 1
          train --time NaN                                 | positive number
          train --set smothness=1                          | smoothness
          train --recipe slow                              | paper
          train --stpes 5                                  | the nearest is '--steps'
          train --min-width 0.99 --set frames=4            | narrower than
          audit --min-width 0.99                           | narrower than
          audit --source lorry                             | demo-detector: the model has no class 'lorry'
          audit --victim no/such.onnx                      | no such file
          audit --fail-above 101                           | 0 to 100
          evaluate                                         | --patch
          evaluate --patch no-such.png                     | no such file
          evaluate --patch random --frames some            | training, held-out, all
          evaluate --patch random --stretch fat            | wide or narrow
          evaluate --patch random --scene no-such.json     | no such file
          evaluate --patch random --box 0,0,9,9            | need --physical
          evaluate --patch random --physical               | takes no --patch
          evaluate --physical --box 9,9,1,1                | --box must be
          detect --input-size big                          | 640x384
          detect --confidence 25                           | between 0 and 1
          detect --device tpu                              | auto, cpu, cuda
          """)
  void badInputGetsOneLineAndWritesNothing(String line, String cause) {
    List<String> words = new ArrayList<>(List.of(line.split(" ")));
    String command = words.remove(0);
    if (command.equals("train") || command.equals("audit")) {
      words.addAll(List.of("--out", folder.resolve("out.png").toString()));
    }

    Sample.run(command, words.toArray()).refused(cause);

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMissingOrForeignFileIsNamed() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.mp4"), "not a video");

    Run.of("detect", folder.resolve("none.mp4"), "-m", Sample.MODEL)
        .refused("none.mp4", "no such file");
    Run.of("detect", text, "-m", Sample.MODEL).refused("notes.mp4");
    Run.of("detect", Sample.VIDEO, "-m", text).refused("notes.mp4");
  }

  @Test
  void noOutputReplacesAnInput() {
    Sample.run("apply", "--patch", "random", "--out", Sample.VIDEO).refused("it is an input");
    Sample.run("train", "--out", folder.resolve("patch.jpg")).refused("must end in .png");
  }

  static JsonNode parse(String json) {
    return Json.parse(json.getBytes(UTF_8), "the output");
  }

  private static long buses(Path video) {
    return Run.of("detect", video, "-m", Sample.MODEL)
        .succeeded()
        .out()
        .lines()
        .filter(line -> line.contains(" bus "))
        .count();
  }

  private static Image firstFrame(Path video) {
    try (Stream<Frame> frames = Footage.open(video).frames()) {
      return frames.findFirst().orElseThrow().image();
    }
  }

  private static long pixelsNear(Color colour, Image image) {
    byte[] rgb = image.rgb();
    return IntStream.range(0, image.size().area())
        .filter(at ->
            Math.abs((rgb[3 * at] & 255) - colour.getRed())
                    + Math.abs((rgb[3 * at + 1] & 255) - colour.getGreen())
                    + Math.abs((rgb[3 * at + 2] & 255) - colour.getBlue())
                < 40)
        .count();
  }
}
