package dev.hoodwink.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.cli.Main;
import dev.hoodwink.demo.DemoSample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class SparkStudyTest {
  private static final String STUDY =
      """
      cameras: [demo-road.mp4, {name: south, video: south/demo-road.mp4}]
      models: [demo-detector.onnx]
      steps: 40
      """;

  @TempDir static Path data;
  @TempDir static Path home;
  private static Cluster cluster;

  @BeforeAll
  static void startAndRunLocally() throws Exception {
    DemoSample.writeTo(data, 32);
    DemoSample.writeTo(data.resolve("south"), 24);
    Files.writeString(data.resolve("study.yaml"), STUDY);
    cluster = new Cluster(home);
    Process local =
        cluster.run(
            "local",
            Main.class,
            "study",
            data + "/study.yaml",
            "--out",
            data + "/local",
            "--threads",
            "1");
    cluster.start();
    assertThat(local.waitFor()).as(() -> cluster.log("local")).isZero();
  }

  @AfterAll
  static void stop() throws IOException {
    cluster.close();
  }

  @Test
  @Order(1)
  void twoWorkersGiveTheLocalResults() throws Exception {
    assertEqualsLocal("both", submit("both"));
    assertThat(cluster.executorLog("worker-1")).contains("Finished task");
    assertThat(cluster.executorLog("worker-2")).contains("Finished task");
  }

  @Test
  @Order(2)
  void aWorkerKilledWhileItTrainsChangesNothing() throws Exception {
    Map<String, Integer> before =
        Map.of("worker-1", trainings("worker-1"), "worker-2", trainings("worker-2"));
    Supplier<Optional<String>> busy =
        () ->
            before.keySet().stream()
                .filter(worker -> trainings(worker) > before.get(worker))
                .findFirst();
    Process driver = submit("killed");
    cluster.await(driver, "killed", () -> busy.get().isPresent());
    cluster.kill(busy.get().orElseThrow());

    assertEqualsLocal("killed", driver);
    assertThat(cluster.log("killed"))
        .as("a second attempt")
        .containsPattern("Finished task \\d+\\.1 ");
  }

  private static int trainings(String worker) {
    return (int)
        cluster.executorLog(worker).lines().filter(line -> line.contains("Training (")).count();
  }

  private static Process submit(String name) throws IOException {
    return cluster.submit(
        name,
        data,
        "viewfs://test/data/study.yaml",
        "--out",
        "viewfs://test/data/" + name,
        "--threads",
        "1");
  }

  private static void assertEqualsLocal(String name, Process driver) throws Exception {
    assertThat(driver.waitFor()).as(() -> cluster.log(name)).isZero();
    Path local = data.resolve("local");
    try (Stream<Path> files = Files.walk(local)) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSize(16)
          .allSatisfy(file ->
              assertThat(data.resolve(name).resolve(local.relativize(file)))
                  .hasSameBinaryContentAs(file));
    }
  }
}
