package dev.hoodwink.detector.format;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The names of a model's files, and of those beside them. */
public final class FileNames {
  private FileNames() {}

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
