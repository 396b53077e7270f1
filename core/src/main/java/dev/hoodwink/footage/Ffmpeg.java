package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avutil.AV_ERROR_MAX_STRING_SIZE;
import static org.bytedeco.ffmpeg.global.avutil.AV_LOG_QUIET;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;
import static org.bytedeco.ffmpeg.global.avutil.av_log_set_level;
import static org.bytedeco.ffmpeg.global.avutil.av_strerror;

import dev.hoodwink.support.NativeSizes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;

/** What all calls into FFmpeg share. */
final class Ffmpeg {
  /** FFmpeg takes UTF-8 on Windows, and elsewhere the very bytes that Java would use. */
  private static final Charset FILE_NAMES =
      Loader.getPlatform().startsWith("windows")
          ? StandardCharsets.UTF_8
          : Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));

  static {
    NativeSizes.makeThreadSafe();
  }

  private Ffmpeg() {}

  /** Stops FFmpeg from writing to standard error. */
  static void silence() {
    av_log_set_level(AV_LOG_QUIET);
  }

  /** Names a file so that no part of its name is taken for a protocol. The caller closes it. */
  static BytePointer url(Path file) {
    return new BytePointer("file:" + file.toAbsolutePath(), FILE_NAMES);
  }

  /** The caller frees the result with {@code av_dict_free}. */
  static AVDictionary dictionary(Map<String, String> options) {
    AVDictionary dictionary = new AVDictionary(null);
    options.forEach((key, value) -> av_dict_set(dictionary, key, value, 0));
    return dictionary;
  }

  /** Returns a call's result unless it is an error. */
  static int check(int result) throws IOException {
    if (result < 0) {
      byte[] text = new byte[AV_ERROR_MAX_STRING_SIZE];
      av_strerror(result, text, text.length);
      throw new IOException(new String(text, StandardCharsets.UTF_8).trim());
    }
    return result;
  }
}
