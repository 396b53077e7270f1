package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FootageTest {
  private static final Size SIZE = new Size(32, 24);

  @TempDir Path folder;

  @Test
  void aFolderSortsNaturallyInAnyCaseAndIgnoresStrayFiles() throws IOException {
    Path frames = folder.resolve("caméra 北 100%d");
    List<String> names =
        List.of("Frame 1.PNG", "frame 2.jpg", "FRAME 03.png", "frame 10.JPEG", "frame 100.png");
    for (int i = 0; i < names.size(); i++) {
      Images.write(Image.filled(SIZE, 40 * i), frames.resolve(names.get(i)));
    }
    for (String stray : List.of("._frame 1.png", ".DS_Store", "Thumbs.db", "frame 1.txt")) {
      Files.writeString(frames.resolve(stray), "stray");
    }
    Files.createDirectory(frames.resolve("old.png"));

    Footage footage = Footage.open(frames);
    assertThat(footage.name()).isEqualTo("caméra 北 100%d");
    assertThat(footage.frames().map(frame -> frame.image().rgb()[0] & 0xff))
        .containsExactly(0, 40, 80, 120, 160);
  }

  @Test
  void aDamagedFrameInAFolderIsLeftOutAndNamed() throws IOException {
    Files.writeString(folder.resolve("0.png"), "not a picture");
    Images.write(Image.filled(SIZE, 1), folder.resolve("1.png"));
    Heard heard = new Heard();
    assertThat(Footage.open(folder, heard).frames().map(Frame::index)).containsExactly(1);
    assertThat(heard.notes).singleElement().asString().contains("0.png");
  }

  @Test
  void theSplitHoldsOutEverySecondFrameOfTheLastQuarter() {
    Path file = folder.resolve("a.mp4");
    VideoWriter.write(file, 25, Stream.generate(() -> Image.filled(SIZE, 0)).limit(22));
    Split split = Footage.open(file).split();
    assertThat(split.training().indices()).isEqualTo(IntStream.range(0, 16).boxed().toList());
    assertThat(split.heldOut().frames().map(Frame::index)).containsExactly(16, 18, 20);
    assertThat(split.heldOut().select(2, 0, 2).frames().map(Frame::index)).containsExactly(16, 20);
    assertThat(split.heldOut().sha256()).isEqualTo(Hashes.sha256(List.of(file)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.mkv", "a.ts"})
  void seekingFarGivesTheSamePixels(String name) {
    Path file =
        FfmpegProgram.make(
            folder.resolve(name),
            120,
            "-vf noise=alls=60:allf=t -c:v libx264 -preset superfast -qp 2 -g 10");
    assertThat(file.toFile().length()).isGreaterThan(3_000_000);
    Footage footage = Footage.open(file);
    List<Frame> all = footage.frames().toList();
    assertThat(footage.select(3, 59, 119).frames())
        .hasSize(3)
        .allMatch(
            frame -> Arrays.equals(frame.image().rgb(), all.get(frame.index()).image().rgb()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.png", "a.bmp", "a.tiff", "a.ppm", "a.webp"})
  void losslessImagesAreReadExactly(String name) {
    Image image = Image.filled(new Size(37, 21), 0);
    new Random(1).nextBytes(image.rgb());
    Images.write(image, folder.resolve("source.png"));
    FfmpegProgram.run("-i", folder.resolve("source.png"), "-lossless 1", folder.resolve(name));
    assertThat(Images.read(folder.resolve(name)).rgb()).isEqualTo(image.rgb());
    assertThat(Images.fromBuffered(Images.toBuffered(image)).rgb()).isEqualTo(image.rgb());
  }
}
