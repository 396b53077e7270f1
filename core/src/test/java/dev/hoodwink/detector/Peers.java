package dev.hoodwink.detector;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hoodwink.detector.format.Floats;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Runs the scripts that make seeded models with other implementations, once for all tests. */
final class Peers {
  /** A failure is remembered too. */
  private static final Map<String, CompletableFuture<Path>> MADE = new HashMap<>();

  private Peers() {}

  static Path ultralytics(String file) {
    return made("ultralytics", List.of()).resolve(file);
  }

  static Path torchvision(String file) {
    return made("torchvision", List.of()).resolve(file);
  }

  static Path darknet(Path cfg) {
    return made("darknet", List.of(cfg.toString())).resolve(String.valueOf(cfg.getFileName()));
  }

  /** What the peer found in its frame. */
  static List<Detection> detections(Path model) throws IOException {
    return Agreement.parse(new ObjectMapper().readTree(new File(model + ".json")));
  }

  /** The peer's "raw" logits, or its "gradient" for a "weighting" of them. */
  static float[] maps(Path model, String kind) throws IOException {
    return Floats.SINGLE.widen(ByteBuffer.wrap(Files.readAllBytes(Path.of(model + "." + kind))));
  }

  private static synchronized Path made(String peer, List<String> arguments) {
    String python = System.getenv("HOODWINK_TEST_PYTHON");
    assumeTrue(python != null, "set HOODWINK_TEST_PYTHON to compare with other implementations");
    return MADE.computeIfAbsent(
            peer + arguments,
            key ->
                CompletableFuture.supplyAsync(() -> run(requireNonNull(python), peer, arguments)))
        .join();
  }

  private static Path run(String python, String peer, List<String> arguments) {
    try {
      Path folder = Files.createDirectories(Path.of("target", "peers", peer)).toAbsolutePath();
      Path log = folder.resolve("log.txt");
      ProcessBuilder script =
          new ProcessBuilder(
              python, "-B", "src/test/python/" + peer + "_peer.py", folder.toString());
      script.command().addAll(arguments);
      // Ultralytics would otherwise look up hosts, install packages and write to the user's home.
      script
          .environment()
          .putAll(
              Map.of(
                  "YOLO_OFFLINE",
                  "true",
                  "YOLO_VERBOSE",
                  "false",
                  "YOLO_AUTOINSTALL",
                  "false",
                  "YOLO_CONFIG_DIR",
                  folder.toString(),
                  "OMP_NUM_THREADS",
                  "1"));
      int status =
          script
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start()
              .onExit()
              .join()
              .exitValue();
      assertThat(status).as("%s", Files.readString(log)).isZero();
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
