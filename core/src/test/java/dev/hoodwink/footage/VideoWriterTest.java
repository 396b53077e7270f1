package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.geometry.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VideoWriterTest {
  private static final Size SIZE = new Size(96, 64);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"a.mp4", "a.MOV", "a.mkv", "a.avi", "a.ts", "a.webm", "é: 100%d.m4v"})
  void whatIsWrittenIsReadBack(String name) {
    Path file = folder.resolve(name);
    VideoWriter.write(file, 30_000 / 1001.0, greys(20, SIZE));

    Footage footage = Footage.open(file);
    assertThat(footage.size()).isEqualTo(SIZE);
    assertThat(footage.frameRate()).isCloseTo(29.97, within(0.01));
    assertThat(footage.frameCount()).isEqualTo(20);
    assertThat(footage.frames())
        .hasSize(20)
        .allSatisfy(
            f -> assertThat(f.image().rgb()[0] & 0xff).isCloseTo(10 * f.index(), within(3)));
  }

  @Test
  void anOddSizeGrowsByOneLine() {
    Path file = folder.resolve("odd.mp4");
    VideoWriter.write(file, 25, greys(2, new Size(33, 17)));
    assertThat(Footage.open(file).size()).isEqualTo(new Size(34, 18));
  }

  @Test
  void aFailureLeavesTheOldFileAndNoDraft() throws IOException {
    Path file = Files.writeString(folder.resolve("old.mp4"), "old");
    Stream<Image> images = Stream.concat(greys(3, SIZE), greys(1, new Size(16, 16)));
    assertThatThrownBy(() -> VideoWriter.write(file, 25, images)).hasMessageContaining("16x16");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("old.mp4");
  }

  @Test
  void refusesWhatItCannotWrite() {
    assertThatThrownBy(() -> VideoWriter.requireSupported(folder.resolve("a.gif")))
        .hasMessageContaining("must end in .mp4");
    assertThatThrownBy(() -> VideoWriter.write(folder.resolve("a.mp4"), 25, Stream.empty()))
        .hasMessageContaining("no frames");
    assertThatThrownBy(
            () -> VideoWriter.write(folder.resolve("a.mp4"), 25, greys(1, new Size(8, 8))))
        .hasMessageContaining("use .webm");
    assertThat(folder).isEmptyDirectory();
  }

  private static Stream<Image> greys(int count, Size size) {
    return IntStream.range(0, count).mapToObj(i -> Image.filled(size, 10 * i));
  }
}
