package dev.hoodwink.detector.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Named models, from folders and from a server on the loopback address. */
class ModelStoreTest {
  private static final byte[] CONTENT = "weights ".repeat(20_000).getBytes(UTF_8);

  @TempDir Path folder;
  @TempDir Path cache;

  private final AtomicInteger requests = new AtomicInteger();
  private volatile byte[] served = CONTENT;
  private HttpServer server;
  private ModelStore store;

  @BeforeEach
  void serve() throws IOException {
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    server.createContext(
        "/release/",
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/storage");
          exchange.sendResponseHeaders(302, -1);
          exchange.close();
        });
    server.createContext(
        "/storage",
        exchange -> {
          requests.incrementAndGet();
          exchange.sendResponseHeaders(200, 0);
          try (OutputStream body = exchange.getResponseBody()) {
            body.write(served);
          }
        });
    server.start();
    Download file =
        new Download(
            URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/release/small.pt"),
            CONTENT.length,
            Hashes.sha256(CONTENT));
    store =
        new ModelStore(
            List.of(new NamedModel("small", "", "", List.of(file))), List.of(folder), cache);
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void downloadsOnceWithProgress() {
    List<Long> done = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public Stage begin(String what, long total) {
            return (count, detail) -> {
              assertThat(cache.resolve("small.pt")).doesNotExist();
              done.add(count);
            };
          }
        };
    assertThat(store.locate("small", progress))
        .isEqualTo(cache.resolve("small.pt"))
        .hasBinaryContent(CONTENT);
    assertThat(done).isSorted().hasSizeGreaterThan(1).endsWith((long) CONTENT.length);
    assertThat(store.locate("SMALL", progress)).isEqualTo(store.locate("small.pt", progress));
    assertThat(requests).hasValue(1);
  }

  @Test
  void prefersTheUsersFolder() throws IOException {
    Path own = Files.write(folder.resolve("small.pt"), CONTENT);
    Path unlisted = Files.write(folder.resolve("junction.onnx"), CONTENT);
    assertThat(store.locate("small", Progress.NONE)).isEqualTo(own);
    assertThat(store.locate("junction", Progress.NONE)).isEqualTo(unlisted);
    assertThat(requests).hasValue(0);
  }

  @ParameterizedTest
  @CsvSource({"160000, checksum differs", "500000, checksum differs", "100, ended after 100 of"})
  void keepsNothingOfABadDownload(int length, String cause) {
    served = new byte[length];
    assertThatThrownBy(() -> store.locate("small", Progress.NONE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void offlineSaysWhatToFetchAndWhereToPutIt() {
    server.stop(0);
    assertThatThrownBy(() -> store.locate("small", Progress.NONE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("/release/small.pt", cache.toString(), "HOODWINK_MODELS");
  }

  @Test
  void suggestsTheNearestName() {
    assertThatThrownBy(() -> store.locate("smal", Progress.NONE))
        .hasMessageContaining("nearest named model is 'small'");
  }
}
