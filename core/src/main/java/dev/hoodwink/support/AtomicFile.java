package dev.hoodwink.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.UUID;

/** Writes a file whole or not at all, so that a crash or a full disk leaves the old one intact. */
public final class AtomicFile {
  /** Fills a draft, which has the destination's extension and lies beside it. */
  public interface Author {
    void write(Path draft) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, byte[] content) {
    write(file, draft -> Files.write(draft, content));
  }

  /**
   * Creates missing folders, and replaces the file once the author has finished.
   *
   * @throws UncheckedIOException with a one-line message if the file cannot be written
   */
  public static void write(Path file, Author author) {
    Path draft =
        file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + "-" + file.getFileName());
    try {
      Files.createDirectories(Objects.requireNonNull(draft.getParent()));
      try {
        author.write(draft);
        try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
          written.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write " + file + ": " + FileErrors.reason(e), e);
    }
  }
}
