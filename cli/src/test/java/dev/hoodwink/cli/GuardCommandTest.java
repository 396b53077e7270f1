package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.support.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GuardCommandTest {
  @TempDir static Path folder;
  private static Path profile;

  @BeforeAll
  static void learn() {
    profile = folder.resolve("profile.json");
    guard("learn", Sample.VIDEO, "--out", profile).succeeded();
  }

  @Test
  void onCleanTrafficItsLinesAreThoseOfDetect() {
    List<JsonNode> watched =
        lines(guard("watch", Sample.VIDEO, "--profile", profile, "--json").succeeded());

    assertThat(watched).anyMatch(line -> line.get("label").asText().equals("bus"));
    assertThat(watched).allMatch(line -> line.get("alert").isNull() && line.get("track").isInt());
    assertThat(
            watched.stream()
                .<JsonNode>map(
                    line -> line.<ObjectNode>deepCopy().retain("frame", "label", "score", "box")))
        .containsExactlyElementsOf(lines(Sample.run("detect", "--json").succeeded()));
  }

  @Test
  void aPatchedVideoRaisesAlertsAndIsAnnotated() {
    Path patched = folder.resolve("patched.mp4");
    Path annotated = folder.resolve("annotated.mp4");
    Sample.run("apply", "--patch", Sample.PATCH, "--out", patched).succeeded();

    Run run = guard("watch", patched, "--profile", profile, "--out", annotated).succeeded();

    assertThat(run.out()).contains("bus corrected to car: ").contains("in 64 frames");
    assertThat(Footage.open(annotated).frameCount()).isEqualTo(Sample.FRAMES);
  }

  @Test
  void evaluateScoresWithAndWithoutTheGuard() {
    JsonNode result =
        lines(
                Sample.run(
                        "evaluate",
                        "--patch",
                        Sample.PATCH,
                        "--guard",
                        profile,
                        "--frames",
                        "all",
                        "--no-control",
                        "--json")
                    .succeeded())
            .get(0);

    assertThat(result.at("/unguarded/switched").asDouble()).isGreaterThan(30);
    assertThat(result.get("switched").asDouble()).isLessThan(5);
  }

  @Test
  void aPatchRemembersItsTactic() {
    Path patch = folder.resolve("adaptive.png");

    Sample.run("train", "--against-guard", profile, "--tactic", "all", "--steps", 3, "--out", patch)
        .succeeded();

    assertThat(PatchFile.read(patch).provenance().orElseThrow().against()).isEqualTo("guard:all");
  }

  @Test
  void aStreamThatIsLostForGoodFailsButKeepsItsVideo() throws IOException {
    Path stream = folder.resolve("road.ts");
    Path kept = folder.resolve("live.mp4");
    VideoWriter.write(stream, 25, Footage.open(Sample.VIDEO).frames().map(Frame::image));
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    AtomicBoolean served = new AtomicBoolean();
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            boolean first = !served.getAndSet(true);
            exchange.sendResponseHeaders(first ? 200 : 503, 0);
            exchange.getResponseBody().write(first ? Files.readAllBytes(stream) : new byte[0]);
          }
        });
    server.start();
    try {
      String address = "http://me:secret@127.0.0.1:" + server.getAddress().getPort() + "/road.ts";

      Run run =
          guard("watch", address, "--profile", profile, "--json", "--retry", 1, "--out", kept);

      assertThat(run.code()).as(run.err()).isEqualTo(ExitCode.FAILED);
      assertThat(run.err()).contains("Watching").doesNotContain("secret", "Exception");
      assertThat(lines(run)).isNotEmpty();
      assertThat(Footage.open(kept).frameCount()).isPositive();
    } finally {
      server.stop(0);
    }
  }

  @Test
  void whatDoesNotFitIsRefused() {
    Path square = folder.resolve("square.png");
    Images.write(Image.filled(new Size(200, 200), 90), square);

    guard("watch", square, "--profile", profile).refused("200x200 is another shape");
    guard("watch", Sample.VIDEO, "--profile", Sample.PATCH).refused("not valid JSON");
    guard("watch", Sample.VIDEO, "--protect", "buss").refused("the nearest is 'bus'");
    guard("watch", Sample.VIDEO, "--out", Sample.VIDEO).refused("it is an input");
    Sample.run("train", "--tactic", "mask").refused("--against-guard");
    Run.of("guard").refused("subcommand");
  }

  private static Run guard(String verb, Object video, Object... options) {
    return Run.of(
        Stream.concat(
                Stream.of("guard", verb, video, "--model", Sample.MODEL), Arrays.stream(options))
            .toArray());
  }

  private static List<JsonNode> lines(Run run) {
    return run.out().lines().map(line -> Json.parse(line.getBytes(UTF_8), "a line")).toList();
  }
}
