package dev.hoodwink.support;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The small text files that users write. */
public final class TextFile {
  private TextFile() {}

  /**
   * A file's UTF-8 or UTF-16 text without its byte-order mark.
   *
   * @throws BadInputException if it is unreadable or too large
   */
  public static String read(Path file, int mostBytes) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(mostBytes + 1);
      BadInputException.require(
          bytes.length <= mostBytes, "%s is larger than %,d bytes", file, mostBytes);
      // No UTF-8 text holds either byte of UTF-16's mark.
      boolean wide = bytes.length > 0 && (bytes[0] & 0xfe) == 0xfe;
      return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
          .replace("\ufeff", "");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
