package dev.hoodwink.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * The files that a run will write. It is checked before the work starts, so that a wrong path costs
 * no time, and it keeps whatever was there: an earlier {@code patch.png} becomes {@code
 * patch.earlier-1.png}. Files that belong together get the same number.
 */
public final class Destination {
  private final List<Path> files;
  private final Progress progress;
  private boolean claimed;

  private Destination(List<Path> files, Progress progress) {
    this.files = List.copyOf(files);
    this.progress = progress;
  }

  /**
   * Checks the files and changes nothing.
   *
   * @throws BadInputException if one cannot be written, or would replace or join an input
   */
  public static Destination of(List<Path> files, Collection<Path> inputs, Progress progress) {
    for (Path file : files) {
      try {
        requireWritable(file);
        for (Path input : inputs) {
          requireApart(file, input);
        }
      } catch (IOException e) {
        throw new BadInputException("cannot write " + file + ": " + FileErrors.reason(e), e);
      }
    }
    return new Destination(files, progress);
  }

  /**
   * Runs work that writes some of the files through {@link AtomicFile}. The first call sets the
   * earlier files aside, and puts them back if the work fails.
   */
  public void write(Runnable work) {
    Map<Path, Path> kept = claimed ? Map.of() : spareNames();
    try {
      kept.forEach(Destination::move);
      work.run();
      claimed = true;
    } finally {
      kept.forEach((file, spare) -> {
        if (Files.exists(file) && Files.exists(spare)) {
          progress.note("The earlier " + file + " is kept as " + spare.getFileName());
        } else if (!claimed && Files.exists(spare)) {
          move(spare, file);
        }
      });
    }
  }

  private Map<Path, Path> spareNames() {
    int number = 1;
    while (isTaken(number)) {
      number++;
    }
    Map<Path, Path> names = new LinkedHashMap<>();
    for (Path file : files) {
      if (Files.exists(file)) {
        names.put(file, spare(file, number));
      }
    }
    return names;
  }

  private boolean isTaken(int number) {
    return files.stream().anyMatch(file -> Files.exists(spare(file, number)));
  }

  /** The name under which a file is set aside, such as {@code patch.earlier-1.png}. */
  public static String earlierName(String name, int number) {
    return name.replaceFirst("(\\.[^.]*)?$", ".earlier-" + number + "$1");
  }

  private static Path spare(Path file, int number) {
    return file.resolveSibling(earlierName(String.valueOf(file.getFileName()), number));
  }

  private static void move(Path from, Path to) {
    try {
      Files.move(from, to);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot move " + from + ": " + FileErrors.reason(e), e);
    }
  }

  private static void requireWritable(Path file) throws IOException {
    BadInputException.require(
        !Files.exists(file) || Files.isRegularFile(file),
        "cannot write %s: it is a folder or a device, and a file name is needed",
        file);
    Path folder = file.toAbsolutePath();
    do {
      folder = Objects.requireNonNull(folder.getParent());
    } while (!Files.exists(folder));
    BadInputException.require(
        Files.isDirectory(folder), "cannot write %s: %s is not a folder", file, folder);
    Files.delete(Files.createTempFile(folder, ".hoodwink", null));
  }

  private static void requireApart(Path file, Path input) throws IOException {
    BadInputException.require(!isSame(file, input), "cannot write %s: it is an input", file);
    BadInputException.require(
        !file.toString().toLowerCase(Locale.ROOT).matches(".*\\.(png|jpe?g)")
            || !isSame(Objects.requireNonNull(file.toAbsolutePath().getParent()), input),
        "cannot write %s: it would become one of the frames in %s",
        file,
        input);
  }

  private static boolean isSame(Path one, Path other) throws IOException {
    return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
  }
}
