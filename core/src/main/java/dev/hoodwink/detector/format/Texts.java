package dev.hoodwink.detector.format;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The small text files that come with a model. */
public final class Texts {
  private Texts() {}

  /** A file's UTF-8 or UTF-16 text without its byte-order mark. */
  public static String read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Limits.DESCRIPTION_BYTES + 1);
      BadInputException.require(
          bytes.length <= Limits.DESCRIPTION_BYTES,
          "%s is larger than %,d bytes",
          file,
          Limits.DESCRIPTION_BYTES);
      // No UTF-8 text holds either byte of UTF-16's mark.
      boolean wide = bytes.length > 0 && (bytes[0] & 0xfe) == 0xfe;
      return new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
          .replace("\ufeff", "");
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** A file's name without its extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** A file's extension in lower case, with its dot; empty if it has none. */
  public static String extension(Path file) {
    return String.valueOf(file.getFileName())
        .substring(stem(file).length())
        .toLowerCase(Locale.ROOT);
  }

  /**
   * The files in the same folder that have one of these extensions, in the order of their names.
   */
  public static List<Path> beside(Path file, String... extensions) {
    try (Stream<Path> files =
        Files.list(Objects.requireNonNullElse(file.getParent(), Path.of("")))) {
      return files
          .filter(
              other -> List.of(extensions).contains(extension(other)) && Files.isRegularFile(other))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(file.toAbsolutePath().resolveSibling(""), e);
    }
  }
}
