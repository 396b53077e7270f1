package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The ffmpeg program, which makes the tests' files and is their second opinion. */
final class FfmpegProgram {
  /**
   * Every frame differs, and none is symmetric. Soft, since FFmpeg releases differ at sharp edges.
   */
  static final String PATTERN =
      "-f lavfi -i testsrc2=size=192x108:rate=25,eq=saturation=0.7,gblur=sigma=2";

  private FfmpegProgram() {}

  /** Runs it with the words of the text and the paths as arguments, and returns its output. */
  static byte[] run(Object... parts) {
    List<String> command = new ArrayList<>(List.of("ffmpeg", "-v", "quiet", "-nostdin", "-y"));
    for (Object part : parts) {
      command.addAll(
          part instanceof String words
              ? List.of(words.trim().split(" +"))
              : List.of(part.toString()));
    }
    Process process;
    try {
      process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      return org.junit.jupiter.api.Assumptions.abort("install the ffmpeg program to run this test");
    }
    try (InputStream out = process.getInputStream()) {
      byte[] output = out.readAllBytes();
      assertThat(process.onExit().join().exitValue()).as("%s", command).isZero();
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Encodes so many frames of the pattern. */
  static Path make(Path file, int frames, String options) {
    run(PATTERN + " -frames:v " + frames + " " + options, file);
    return file;
  }

  /** Every frame as the program shows it, after the filters. */
  static List<Image> frames(Path file, Size size, String filters) {
    byte[] all =
        run("-i", file, "-an -vsync passthrough -vf " + filters + " -f rawvideo -pix_fmt rgb24 -");
    int bytes = 3 * size.area();
    assertThat(all.length % bytes).as("bytes left over from frames of %s", size).isZero();
    return IntStream.range(0, all.length / bytes)
        .mapToObj(i -> new Image(size, Arrays.copyOfRange(all, i * bytes, (i + 1) * bytes)))
        .toList();
  }

  /** The mean difference in grey levels. */
  static double difference(Image one, Image other) {
    assertThat(one.size()).isEqualTo(other.size());
    long sum = 0;
    for (int i = 0; i < one.rgb().length; i++) {
      sum += Math.abs((one.rgb()[i] & 0xff) - (other.rgb()[i] & 0xff));
    }
    return (double) sum / one.rgb().length;
  }
}
