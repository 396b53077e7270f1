package dev.hoodwink.footage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Footage as people have it gives the frames that the ffmpeg program shows. */
class AwkwardFootageTest {
  /** Grey levels. */
  private static final double CLOSE = 2;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "android-slowmo-vfr.mp4, 1280, 720",
    "hevc-bframes.mp4, 854, 480",
    "hevc10-dolbyvision-rotate90.MOV, 720, 1280",
    "iphone-rotate90.mov, 720, 1280",
    "made-interlaced-mpeg2.ts, 720, 576",
    "made-mjpeg.avi, 768, 432",
    "made-odd-767x431.mp4, 767, 431",
    "mpeg1-nonsquare-pixels.mpg, 500, 288",
    "Channel_digital_image_CMYK_color_no_profile.jpg, 500, 333",
    "Flag_of_the_Netherlands-alpha.png, 900, 600",
    "exif-orientation-6.jpg, 1800, 1200",
    "tbgn2c16.png, 32, 32"
  })
  void realFiles(String name, int width, int height) {
    assertLikeTheProgram(TestData.file("awkward/" + name), new Size(width, height));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          601.mp4        | 192 | 108 | -vf scale=out_color_matrix=bt601 -colorspace smpte170m
          709.mp4        | 192 | 108 | -vf scale=out_color_matrix=bt709 -colorspace bt709
          full601.mp4    | 192 | 108 | -pix_fmt yuvj420p
          full709.webm   | 192 | 108 | -vf scale=out_color_matrix=bt709:out_range=pc -colorspace bt709 -color_range pc -deadline realtime
          ten-bits.mkv   | 192 | 108 | -pix_fmt yuv422p10le
          grey.mp4       | 192 | 108 | -pix_fmt gray
          grey.avi       | 192 | 108 | -pix_fmt gray -c:v ffv1
          portrait.mp4   | 108 | 192 | -vf transpose
          anamorphic.mp4 | 256 | 108 | -vf setsar=4/3
          container.mkv  | 216 | 108 | -aspect 2
          open-gop.mp4   | 192 | 108 | -x264-params open-gop=1:keyint=12
          open-gop.ts    | 192 | 108 | -c:v mpeg2video -bf 2 -g 12
          refresh.mp4    | 192 | 108 | -x264-params intra-refresh=1:keyint=12
          hevc.mp4       | 192 | 108 | -c:v libx265 -preset ultrafast -x265-params keyint=12:log-level=none
          raw.h264       | 192 | 108 | -g 12
          b-frames.avi   | 192 | 108 | -c:v mpeg4 -bf 2
          fragments.mp4  | 192 | 108 | -g 12 -movflags frag_keyframe+empty_moov
          av1.mkv        | 192 | 108 | -c:v libaom-av1 -usage realtime -cpu-used 8 -g 12
          prores.mov     | 192 | 108 | -c:v prores
          flash.flv      | 192 | 108 | -c:v libx264 -g 12
          windows.wmv    | 192 | 108 | -g 12
          """)
  void madeFiles(String name, int width, int height, String options) {
    assertLikeTheProgram(
        FfmpegProgram.make(folder.resolve(name), 40, options), new Size(width, height));
  }

  @ParameterizedTest
  @ValueSource(strings = {"out_color_matrix=bt709", "out_range=pc"})
  void theWrongColoursWouldNotPassAsClose(String conversion) {
    Path tagged = FfmpegProgram.make(folder.resolve("tagged.mp4"), 1, "-an");
    Path wrong =
        FfmpegProgram.make(
            folder.resolve("wrong.mp4"),
            1,
            "-vf scale=in_color_matrix=bt601:"
                + conversion
                + ",setparams=range=tv:colorspace=smpte170m");
    assertThat(
            FfmpegProgram.difference(
                images(Footage.open(tagged)).get(0), images(Footage.open(wrong)).get(0)))
        .isGreaterThan(CLOSE);
  }

  @Test
  void aTurnThatOnlyTheFirstFrameStatesHoldsForAll() {
    Path plain = FfmpegProgram.make(folder.resolve("plain.mp4"), 3, "-an");
    Path turned =
        FfmpegProgram.make(
            folder.resolve("turned.mp4"),
            3,
            "-bsf:v h264_metadata=display_orientation=insert:rotate=90");
    Image expected = FfmpegProgram.frames(plain, new Size(108, 192), "transpose=cclock").get(2);
    assertThat(FfmpegProgram.difference(images(Footage.open(turned)).get(2), expected))
        .isLessThan(CLOSE);
  }

  /** The container's matrix, as phones and editors write it. */
  @ParameterizedTest
  @CsvSource({"0,1,-1,0", "-1,0,0,-1", "0,-1,1,0", "-1,0,0,1", "1,0,0,-1", "0,1,1,0", "0,-1,-1,0"})
  void everyTurnAndMirror(int a, int b, int c, int d) throws IOException {
    Path file = FfmpegProgram.make(folder.resolve("phone.mp4"), 2, "-an");
    byte[] bytes = Files.readAllBytes(file);
    int matrix = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("tkhd") + 44;
    ByteBuffer.wrap(bytes)
        .position(matrix)
        .putInt(a << 16)
        .putInt(b << 16)
        .putInt(0)
        .putInt(c << 16)
        .putInt(d << 16);
    assertLikeTheProgram(
        Files.write(file, bytes), a == 0 ? new Size(108, 192) : new Size(192, 108));
  }

  @Test
  void aClipTrimmedWithoutEncodingStartsWhereItsEditListSays() {
    Path trimmed = folder.resolve("trimmed.mp4");
    FfmpegProgram.run(
        "-ss 0.7 -i",
        FfmpegProgram.make(folder.resolve("whole.mp4"), 60, "-g 25"),
        "-c copy",
        trimmed);
    assertLikeTheProgram(trimmed, new Size(192, 108));
  }

  @Test
  void interlacedFramesLoseTheirCombs() {
    Path file = folder.resolve("fields.ts");
    String bar = "color=black:192x108:50[a];color=white:40x108:50[b];[a][b]overlay=x=400*t";
    FfmpegProgram.run(
        "-f lavfi -i " + bar + ",interlace=lowpass=0 -frames:v 6 -flags +ilme+ildct -q:v 1", file);
    Footage footage = Footage.open(file);
    assertThat(comb(FfmpegProgram.frames(file, footage.size(), "null").get(3))).isGreaterThan(15);
    assertThat(comb(images(footage).get(3))).isLessThan(2);
  }

  @Test
  void aWrongCountInTheHeaderIsIgnored() {
    assertThat(Footage.open(TestData.file("video/freeway.m4v")).frameCount()).isEqualTo(1712);
  }

  @Test
  void aChangeOfSizeKeepsTheFirstSizeAndTheProportions() throws IOException {
    Path joined = FfmpegProgram.make(folder.resolve("wide.ts"), 20, "-c:v libx264");
    Path square =
        FfmpegProgram.make(folder.resolve("square.ts"), 20, "-c:v libx264 -vf crop=54:54");
    Files.write(joined, Files.readAllBytes(square), StandardOpenOption.APPEND);
    Heard heard = new Heard();
    Footage footage = Footage.open(joined, heard);

    List<Image> expected =
        FfmpegProgram.frames(square, footage.size(), "scale=108:108,format=rgb24,pad=192:108:42");
    assertThat(footage.frameCount()).isEqualTo(40);
    assertThat(FfmpegProgram.difference(images(footage).get(39), expected.get(19)))
        .isLessThan(CLOSE);
    assertThat(heard.notes).anyMatch(note -> note.contains("changes size"));
  }

  private static void assertLikeTheProgram(Path file, Size size) {
    Footage footage = Footage.open(file);
    assertThat(footage.size()).isEqualTo(size);
    List<Image> expected =
        FfmpegProgram.frames(file, size, "scale=" + size.width() + ":" + size.height());
    List<Image> images = images(footage);
    assertThat(images).hasSameSizeAs(expected).hasSize(footage.frameCount());
    for (int i = 0; i < images.size(); i++) {
      assertThat(FfmpegProgram.difference(images.get(i), expected.get(i)))
          .as("frame %d", i)
          .isLessThan(CLOSE);
    }
    for (int start = images.size() - 1; start >= 0; start -= 1 + images.size() / 6) {
      Footage sparse = footage.select(start / 3, start);
      assertThat(sparse.frames())
          .hasSize(sparse.frameCount())
          .allMatch(
              frame -> Arrays.equals(frame.image().rgb(), images.get(frame.index()).rgb()),
              "as when all is read");
    }
  }

  private static List<Image> images(Footage footage) {
    return footage.frames().map(Frame::image).toList();
  }

  /** How much neighbouring lines differ. */
  private static double comb(Image image) {
    return FfmpegProgram.difference(
        image.crop(new Rect(0, 4, image.width(), 100), 0),
        image.crop(new Rect(0, 5, image.width(), 100), 0));
  }
}
