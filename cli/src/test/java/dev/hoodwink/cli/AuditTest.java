package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.ModelResult;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Json;
import dev.hoodwink.testing.Chromium;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One audit of the demo's pair, with a victim and awkward names, and all that it must leave. */
class AuditTest {
  private static final String VIDEO = "<img src=x onerror=alert(1)> & 'north'.mp4";

  @TempDir static Path folder;
  private static Path video;
  private static Path out;
  private static Run run;
  private static AuditResults results;

  @BeforeAll
  static void audit() throws IOException {
    video = Files.copy(Sample.VIDEO, folder.resolve(VIDEO));
    Path victim = Files.copy(Sample.MODEL, folder.resolve("<b>deployed.onnx"));
    out = Files.createDirectory(folder.resolve("out put"));
    Files.writeString(out.resolve("report.html"), "earlier");
    run =
        Run.of(
            "audit",
            video,
            "-m",
            Sample.MODEL,
            "--victim",
            victim,
            "--steps",
            100,
            "--fail-above",
            0,
            "--json",
            "--out",
            out);
    assertThat(out.resolve("results.json")).as(run.err()).exists();
    results = AuditResults.FORMAT.read(out.resolve("results.json"));
  }

  @Test
  void writesItsFilesKeepsTheEarlierReportAndTripsTheGate() {
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(
            "patch.png",
            "adaptive-patch.png",
            "profile.json",
            "results.json",
            "report.html",
            "report.earlier-1.html");
    assertThat(out.resolve("report.earlier-1.html")).hasContent("earlier");
    assertThat(CommandsTest.parse(run.out())).isEqualTo(Json.parse(out.resolve("results.json")));
    assertThat(run.code()).isEqualTo(ExitCode.ABOVE_THRESHOLD);
  }

  @Test
  void itsScoresAreThoseThatEvaluateGivesTheSavedPatch() {
    JsonNode stored = CommandsTest.parse(run.out());
    ObjectNode plain = evaluate("patch.png");

    assertThat(plain.remove("control")).isEqualTo(stored.at("/models/0/control"));
    assertThat(plain).isEqualTo(stored.at("/models/0/patch"));
    assertThat(plain.get("switched")).isEqualTo(stored.get("switched"));
    assertThat(evaluate("patch.png", "--camera").get("clips"))
        .isEqualTo(stored.at("/models/0/camera/clips"));
  }

  @Test
  void itsGuardScoresAreThoseOfTheSavedProfile() {
    JsonNode stored = CommandsTest.parse(run.out());
    Path profile = out.resolve("profile.json");

    assertThat(evaluate("patch.png", "--guard", profile).get("clips"))
        .isEqualTo(stored.at("/guard/guarded/clips"));
    assertThat(evaluate("adaptive-patch.png", "--guard", profile).get("clips"))
        .isEqualTo(stored.at("/guard/adaptive/clips"));
  }

  @Test
  void noPatchSawAHeldOutFrame() {
    Footage heldOut = Footage.open(video).split().heldOut().consecutive();

    assertThat(results.patch().trainedOn(heldOut)).isFalse();
    assertThat(results.guard().adaptivePatch().trainedOn(heldOut)).isFalse();
    assertThat(results.guard().adaptivePatch().against()).isNotNull();
    assertThat(results.models()).extracting(ModelResult::trainedOn).containsExactly(true, false);
  }

  @Test
  void theReportShowsTheResultsAndKeepsNamesAsText() {
    try (Chromium chromium = Chromium.launch()) {
      Page page = chromium.open(out.resolve("report.html"));

      assertThat(page.title()).endsWith(VIDEO);
      assertThat(page.textContent("h1")).contains(Figures.percent(results.switched()));
      assertThat(page.innerText("body"))
          .contains(
              "digital results",
              Hashes.sha256(List.of(video)),
              Hashes.sha256(List.of(Sample.MODEL)))
          .doesNotContain("NaN", "Infinity", "null", "synthetic", folder.toString());
      assertThat(page.locator(".models tbody tr").allInnerTexts())
          .satisfiesExactly(
              row -> assertThat(row).contains("demo-detector", "trained on"),
              row -> assertThat(row).contains("<b>deployed", "transfer"));
      assertThat(page.innerText(".guarded"))
          .contains(Figures.percent(results.guard().adaptive().switched()));
      assertThat(page.locator(".timeline").count())
          .isEqualTo(results.first().patch().vehicles().count());
      assertThat(page.locator(".map .cell").count())
          .isEqualTo(results.first().patch().clips().get(0).map().size());
      assertThat(page.locator(".seen text").allTextContents())
          .anyMatch(label -> label.startsWith("car "));
      assertThat(page.evaluate("[...document.images].every(image => image.naturalWidth > 0)"))
          .isEqualTo(true);
      assertThat(
              page.evaluate("[...document.links].every(link => document.querySelector(link.hash))"))
          .isEqualTo(true);

      page.setViewportSize(375, 700);
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(375);
      assertThat(chromium.problems()).isEmpty();
    }
  }

  @Test
  void aClipThatEndsWithoutCarsIsNotScoredAndTheGuardIsOptional(@TempDir Path other) {
    Path empty = other.resolve("empty.mp4");
    Footage road = Footage.open(Sample.VIDEO);
    VideoWriter.write(
        empty,
        road.frameRate(),
        road.frames()
            .limit(16)
            .map(frame -> frame.index() < 12 ? frame.image() : Image.filled(road.size(), 90)));

    Run second =
        Run.of(
                "audit",
                empty,
                Sample.VIDEO,
                "-m",
                Sample.MODEL,
                "--steps",
                1,
                "--no-guard",
                "--out",
                other)
            .succeeded();

    assertThat(second.err()).contains("Not scored", "empty.mp4");
    assertThat(second.out()).contains("Report: " + other.resolve("report.html"));
    assertThat(other.toFile().list())
        .containsExactlyInAnyOrder("empty.mp4", "patch.png", "results.json", "report.html");
  }

  private static ObjectNode evaluate(String patch, Object... options) {
    Stream<Object> words =
        Stream.of("evaluate", video, "-m", Sample.MODEL, "--json", "--patch", out.resolve(patch));
    return (ObjectNode)
        CommandsTest.parse(
            Run.of(Stream.concat(words, Arrays.stream(options)).toArray()).succeeded().out());
  }
}
