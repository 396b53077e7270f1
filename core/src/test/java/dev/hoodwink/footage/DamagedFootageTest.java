package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class DamagedFootageTest {
  private static final String H264 = "-c:v libx264 -g 10 -bf 0 ";

  @TempDir Path folder;
  private final Heard heard = new Heard();

  @ParameterizedTest
  @CsvSource({
    "a.mp4, -movflags faststart",
    "b.mp4, -movflags frag_keyframe+empty_moov",
    "a.mkv, -an",
    "a.avi, -an",
    "a.flv, -an",
    "a.ts, -an"
  })
  void aCutOffRecordingGivesItsGoodFramesAndSaysSo(String name, String options) throws IOException {
    Path file = FfmpegProgram.make(folder.resolve(name), 100, H264 + options);
    List<Frame> whole = Footage.open(file, heard).frames().toList();
    assertThat(heard.notes).isEmpty();
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 3 / 5));

    Footage footage = Footage.open(file, heard);
    List<Frame> frames = footage.frames().toList();
    assertThat(frames).hasSizeBetween(50, 70);
    assertThat(footage.frameCount()).isBetween(frames.size(), frames.size() + 1);
    assertThat(frames.subList(0, frames.size() - 1))
        .allMatch(
            frame -> Arrays.equals(frame.image().rgb(), whole.get(frame.index()).image().rgb()));
    assertThat(heard.notes).anyMatch(note -> note.matches(".* is (cut off|damaged) .*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.mkv", "a.ts"})
  void readingGoesOnPastAHole(String name) throws IOException {
    Path file = FfmpegProgram.make(folder.resolve(name), 100, H264 + "-cluster_time_limit 400");
    Image last = Footage.open(file).select(99).frames().toList().get(0).image();
    byte[] bytes = Files.readAllBytes(file);
    Arrays.fill(bytes, bytes.length / 2, bytes.length / 2 + 1024, (byte) 0);

    List<Frame> frames = Footage.open(Files.write(file, bytes), heard).frames().toList();
    assertThat(frames).hasSizeBetween(75, 100);
    assertThat(frames.getLast().image().rgb()).isEqualTo(last.rgb());
    assertThat(heard.notes).anyMatch(note -> note.contains("damaged")).doesNotHaveDuplicates();
  }

  @Test
  void whatHasNoFrameIsRefusedWithTheCause() throws IOException {
    byte[] mp4 = Files.readAllBytes(FfmpegProgram.make(folder.resolve("a.mp4"), 20, H264));
    FfmpegProgram.run("-f lavfi -i sine=d=0.2", folder.resolve("sound.mp4"));
    assertRefused(folder.resolve("sound.mp4"), "holds no video");
    assertRefused(
        Files.write(folder.resolve("cut.mp4"), Arrays.copyOf(mp4, mp4.length / 2)),
        "index is missing");
    assertRefused(Files.write(folder.resolve("empty.mp4"), new byte[0]), "is empty");
    assertRefused(
        Files.writeString(folder.resolve("notes.txt"), "Camera 3, north.\n".repeat(200)),
        "not a video");
    assertRefused(folder.resolve("absent.mp4"), "absent.mp4");
    assertRefused(Files.createDirectory(folder.resolve("bare")), "holds no frames");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.png", "a.jpg"})
  void aCutOffImageIsRefused(String name) throws IOException {
    Path file = FfmpegProgram.make(folder.resolve(name), 1, "-an");
    byte[] bytes = Files.readAllBytes(file);
    assertRefused(Files.write(file, Arrays.copyOf(bytes, bytes.length / 2)), "damaged or cut off");
  }

  @ParameterizedTest
  @CsvSource({"16385, 2", "9000, 9000", "16000, 16000", "60000, 60000"})
  void anImagePastTheLimitIsRefusedByItsHeader(int width, int height) throws IOException {
    ByteBuffer png = ByteBuffer.wrap(Images.png(Image.filled(new Size(8, 8), 0)));
    CRC32 check = new CRC32();
    check.update(png.putInt(16, width).putInt(20, height).array(), 12, 17);
    png.putInt(29, (int) check.getValue());
    assertRefused(Files.write(folder.resolve("huge.png"), png.array()), "past the limit");
  }

  @Test
  void aVideoPastTheLimitIsRefused() {
    assertRefused(
        FfmpegProgram.make(folder.resolve("wide.mkv"), 1, "-s 16400x16 -c:v ffv1"),
        "16400x16, past the limit");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.mkv", "a.ts", "a.avi", "a.png", "a.jpg"})
  void mangledFilesGiveFramesOrOneLine(String name) throws IOException {
    boolean still = name.endsWith("g");
    byte[] good =
        Files.readAllBytes(
            FfmpegProgram.make(folder.resolve(name), still ? 1 : 30, "-s 64x36 -g 10"));
    Random random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      byte[] bytes = good.clone();
      for (int i = 0; i <= trial; i++) {
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      }
      try {
        Footage footage = Footage.open(Files.write(folder.resolve(name), bytes));
        assertThat(footage.frames())
            .hasSizeLessThanOrEqualTo(footage.frameCount())
            .allMatch(frame -> frame.image().size().equals(footage.size()));
        assertThat(footage.split().heldOut().frames().map(Frame::index).toList()).isSorted();
      } catch (BadInputException e) {
        assertThat(e.getMessage()).contains(name).hasLineCount(1);
      }
    }
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> Footage.open(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
