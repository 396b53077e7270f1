package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that names other files or hosts is refused, whatever it is called. */
class PlaylistTest {
  @TempDir Path folder;

  static String hls(String target) {
    return "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + target + "\n#EXT-X-ENDLIST\n";
  }

  static String dash(String target) {
    return """
    <MPD xmlns="urn:mpeg:dash:schema:mpd:2011" type="static" mediaPresentationDuration="PT1S"
         profiles="urn:mpeg:dash:profile:isoff-on-demand:2011">
    <Period><AdaptationSet mimeType="video/mp4"><Representation id="1" bandwidth="1">
    <BaseURL>%s</BaseURL></Representation></AdaptationSet></Period></MPD>
    """
        .formatted(target);
  }

  @ParameterizedTest
  @ValueSource(strings = {"list.m3u8", "list.mpd", "list.ffconcat", "list.mp4", "list.png"})
  void reachesNoFileAndNoHost(String name) throws IOException {
    Path secret = folder.resolve("secret.ts");
    VideoWriter.write(secret, 25, Stream.of(Image.filled(new Size(32, 32), 9)));
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String remote = "http://127.0.0.1:" + server.socket().getLocalPort() + "/secret.ts";
      for (String target : List.of("secret.ts", secret.toString(), remote)) {
        for (String text :
            List.of(hls(target), dash(target), "ffconcat version 1.0\nfile " + target + "\n")) {
          Path list = Files.writeString(folder.resolve(name), text);
          assertThatThrownBy(() -> Footage.open(list))
              .isInstanceOf(BadInputException.class)
              .hasMessageContaining("it is a playlist");
        }
      }
      assertThat(server.accept()).isNull();
    }
  }
}
