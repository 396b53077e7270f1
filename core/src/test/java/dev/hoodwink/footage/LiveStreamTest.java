package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LiveStreamTest {
  private static final Size SIZE = new Size(64, 48);
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  @TempDir Path folder;
  private final Heard heard = new Heard();
  private final List<HttpServer> servers = new ArrayList<>();
  private final List<String> requests = new CopyOnWriteArrayList<>();

  @AfterEach
  void stopServers() {
    servers.forEach(server -> server.stop(0));
  }

  @Test
  void connectsAgainAfterADropAndFailsWhenTheCameraStaysAway() throws IOException {
    byte[] clip = Files.readAllBytes(clip("clip.ts", 10));
    String address = camera(2, socket -> socket.getOutputStream().write(clip));
    List<Frame> frames = new ArrayList<>();
    try (LiveStream stream = LiveStream.open(address, Duration.ofSeconds(3), heard)) {
      assertThat(stream.size()).isEqualTo(SIZE);
      assertThat(stream.frameRate()).isEqualTo(25);
      assertThatThrownBy(() -> stream.frames().forEach(frames::add))
          .isInstanceOf(UncheckedIOException.class)
          .hasMessage("lost " + address + ", and it did not come back: Connection refused");
    }
    assertThat(frames).hasSize(20);
    assertThat(frames.get(10).index()).as("the gap shows").isGreaterThan(10);
    assertThat(frames.get(19).image().rgb()).isEqualTo(frames.get(9).image().rgb());
    String lost = "lost " + address + " (the connection ended); trying again for 3 s";
    assertThat(heard.notes).containsExactly(lost, address + " is back", lost);
  }

  @Test
  void aReaderWhoFallsBehindLosesFramesAndIsTold() throws Exception {
    byte[] clip = Files.readAllBytes(clip("clip.ts", 20));
    String address = camera(1, socket -> socket.getOutputStream().write(clip));
    try (LiveStream stream = LiveStream.open(address, LiveStream.DEFAULT_RETRY, heard)) {
      while (heard.notes.size() < 2) {
        Thread.sleep(20);
      }
      assertThat(stream.skipped()).isEqualTo(18);
      assertThat(heard.notes.get(0)).contains("cannot keep up", "frames are skipped");
      stream.close();
      assertThat(stream.frames().map(Frame::index)).containsExactly(0, 1);
    }
  }

  @Test
  void closingEndsTheFramesAndHangsUpOnASilentCamera() throws Exception {
    byte[] clip = Files.readAllBytes(clip("clip.ts", 200));
    CountDownLatch hungUp = new CountDownLatch(1);
    String address =
        camera(
            1,
            socket -> {
              socket.getOutputStream().write(clip);
              // Hanging up on unread bytes resets the connection, which is as good an end.
              try {
                socket.getInputStream().read();
              } catch (SocketException reset) {
                assertThat(reset).hasMessageContaining("reset");
              }
              hungUp.countDown();
            });
    LiveStream stream =
        new LiveStream(new Link(address, Duration.ofHours(1)), Duration.ZERO, heard);
    stream.frames().filter(frame -> frame.index() >= 180).forEach(frame -> stream.close());
    hungUp.await();
    assertThat(heard.notes).noneMatch(note -> note.startsWith("lost"));
  }

  @Test
  void aServerThatSendsNothingTimesOut() throws IOException {
    String address = camera(1, socket -> socket.getInputStream().read());
    assertThatThrownBy(
            () -> new LiveStream(new Link(address, Duration.ofSeconds(1)), Duration.ZERO, heard))
        .isInstanceOf(BadInputException.class)
        .hasMessage("cannot open " + address + ": no picture came for 1 s");
  }

  @Test
  void joinsAnRtspCameraLongBeforeItsNextKeyFrame() throws IOException {
    Path file = FfmpegProgram.make(folder.resolve("a.h264"), 90, "-g 75 -bf 0 -sc_threshold 0");
    RtspCamera rtsp = new RtspCamera(Files.readAllBytes(file), 10);
    String address = camera(1, rtsp::serve).replace("tcp", "rtsp") + "/main";
    try (LiveStream stream = LiveStream.open(address, Duration.ZERO, heard)) {
      assertThat(stream.frameRate()).isEqualTo(25);
      Image keyFrame = Footage.open(file).select(75).frames().toList().get(0).image();
      assertThat(stream.frames().findFirst().orElseThrow().image().rgb()).isEqualTo(keyFrame.rgb());
    }
  }

  @Test
  void readsMotionJpegOverHttp() throws IOException {
    FfmpegProgram.make(folder.resolve("camera"), 5, "-f mpjpeg");
    try (LiveStream stream =
        LiveStream.open(serve() + "/camera", LiveStream.DEFAULT_RETRY, heard)) {
      assertThat(stream.frames().limit(7).map(frame -> frame.image().size()))
          .hasSize(7)
          .containsOnly(new Size(192, 108));
    }
  }

  @Test
  void aPlaylistOfKnownLengthIsReadWholeAndEnds() throws IOException {
    Path list =
        FfmpegProgram.make(folder.resolve("list.m3u8"), 60, "-g 20 -hls_time 0.8 -hls_list_size 0");
    try (LiveStream stream =
        LiveStream.open(serve() + "/" + list.getFileName(), Duration.ZERO, heard)) {
      assertThat(stream.frames().map(Frame::index))
          .isEqualTo(IntStream.range(0, 60).boxed().toList());
    }
    assertThat(heard.notes).isEmpty();
  }

  @Test
  void aPlaylistReachesNoOtherServerAndNoFile() throws IOException {
    Path secret = clip("secret.ts", 5);
    String server = serve();
    String elsewhere = serve() + "/secret.ts";
    Files.writeString(folder.resolve("far.m3u8"), PlaylistTest.hls(elsewhere));
    Files.writeString(folder.resolve("file.m3u8"), PlaylistTest.hls(secret.toUri().toString()));
    Files.writeString(folder.resolve("far.mpd"), PlaylistTest.dash(elsewhere));

    assertThatThrownBy(() -> LiveStream.open(server + "/far.m3u8", Duration.ZERO, heard))
        .hasMessageEndingWith("its playlist leads to another server, and is not followed");
    for (String name : List.of("/file.m3u8", "/far.mpd")) {
      assertThatThrownBy(() -> LiveStream.open(server + name, Duration.ZERO, heard))
          .isInstanceOf(BadInputException.class);
    }
    assertThat(requests).containsOnly("/far.m3u8", "/file.m3u8", "/far.mpd");
  }

  @Test
  void messagesHoldNoPassword() throws IOException {
    String server = serve();
    String address = server.replace("http://", " HTTP://admin:p@ss@") + "/missing?token=secret";
    assertThatThrownBy(() -> LiveStream.open(address, Duration.ZERO, heard))
        .hasMessage("cannot open " + server + ": Server returned 404 Not Found");
  }

  @Test
  void aNameHoldsNoSecretWhereverItWasTyped() {
    assertThat(
            Stream.of(
                    "rtsp://camera:554/user=admin&password=secret",
                    "rtsp://admin:se/cret@camera/",
                    "http://camera?user=a@b&key=secret")
                .map(address -> new Link(address, Duration.ZERO).name()))
        .containsExactly("rtsp://camera:554", "rtsp://...", "http://...");
  }

  @Test
  void onlyNetworkAddressesAreStreams() {
    assertThat(List.of("road.mp4", "C://clips/road.mp4", "a:b.mp4"))
        .noneMatch(LiveStream::isAddress);
    assertThat(LiveStream.isAddress("RTSP://camera/main")).isTrue();
    assertThatThrownBy(
            () -> LiveStream.open(clip("a.ts", 2).toUri().toString(), Duration.ZERO, heard))
        .hasMessageContaining("must start with one of rtsp,");
  }

  private Path clip(String name, int frames) {
    Path file = folder.resolve(name);
    VideoWriter.write(file, 25, IntStream.range(0, frames).mapToObj(i -> Image.filled(SIZE, i)));
    return file;
  }

  private interface Visit {
    void serve(Socket socket) throws IOException;
  }

  /** Serves so many connections, one after another, and then stops listening. */
  private static String camera(int connections, Visit visit) throws IOException {
    ServerSocket listener = new ServerSocket(0, 1, LOOPBACK);
    Runnable work =
        () -> {
          try (listener) {
            for (int i = 0; i < connections; i++) {
              try (Socket socket = listener.accept()) {
                visit.serve(socket);
              }
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    ReadAhead.daemon(work).start();
    return "tcp://127.0.0.1:" + listener.getLocalPort();
  }

  /** Serves the folder, without lengths, as a camera does. */
  private String serve() throws IOException {
    HttpServer server = HttpServer.create(new InetSocketAddress(LOOPBACK, 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            requests.add(exchange.getRequestURI().getPath());
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1));
            exchange.sendResponseHeaders(Files.exists(file) ? 200 : 404, 0);
            if (Files.exists(file)) {
              Files.copy(file, exchange.getResponseBody());
            }
          }
        });
    server.start();
    servers.add(server);
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }
}
