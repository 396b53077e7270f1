package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** The container and codec that a file's name asks for, set for a picture that loses little. */
record VideoFormat(String container, String encoder, Map<String, String> settings) {
  private static final String H264 = "libopenh264";
  private static final int H264_MIN_SIDE = 16;
  private static final int H264_MAX_BLOCKS = 36_864;

  /** The bit rate is out of reach, so the quantiser alone sets the quality. */
  private static final Map<String, String> H264_SETTINGS =
      Map.of("profile", "high", "coder", "cabac", "qmin", "16", "qmax", "16", "b", "50M");

  private static final Map<String, String> VP9_SETTINGS =
      Map.of("crf", "16", "b", "0", "deadline", "realtime", "cpu-used", "6");

  static VideoFormat of(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
      case ".mp4", ".m4v" -> new VideoFormat("mp4", H264, H264_SETTINGS);
      case ".mov" -> new VideoFormat("mov", H264, H264_SETTINGS);
      case ".mkv" -> new VideoFormat("matroska", H264, H264_SETTINGS);
      case ".avi" -> new VideoFormat("avi", H264, H264_SETTINGS);
      case ".ts" -> new VideoFormat("mpegts", H264, H264_SETTINGS);
      case ".webm" -> new VideoFormat("webm", "libvpx-vp9", VP9_SETTINGS);
      default ->
          throw new BadInputException(
              "cannot write "
                  + file
                  + ": a video's name must end in .mp4, .m4v, .mov, .mkv, .avi, .ts or .webm");
    };
  }

  void requireFits(Size size, Path file) {
    int blocks = ((size.width() + 15) / 16) * ((size.height() + 15) / 16);
    BadInputException.require(
        !encoder.equals(H264)
            || (blocks <= H264_MAX_BLOCKS
                && Math.min(size.width(), size.height()) >= H264_MIN_SIDE),
        "cannot write %s: H.264 takes frames from 16x16 to 4096x2304, not %s; use .webm",
        file,
        size);
  }
}
