package dev.hoodwink.spark;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.file.PathUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Local copies of files on a Hadoop file system, which decoders need. They last until it is closed.
 * A {@code file:} path is used where it lies.
 */
final class Mirror implements AutoCloseable {
  private final Configuration hadoop;
  private final Map<Path, java.nio.file.Path> folders = new HashMap<>();

  private interface Access<T> {
    T on(FileSystem system) throws IOException;
  }

  Mirror(Configuration hadoop) {
    this.hadoop = hadoop;
  }

  /** A path with its scheme, so that every machine reads it alike. */
  Path qualified(@Nullable Path folder, String typed) {
    try {
      Path path = folder == null ? new Path(typed) : new Path(folder, typed);
      return path.getFileSystem(hadoop).makeQualified(path);
    } catch (IOException | IllegalArgumentException e) {
      throw new BadInputException("cannot use '" + typed + "': " + e.getMessage(), e);
    }
  }

  /** A copy of a file or folder; it does not exist if the original does not. */
  java.nio.file.Path fetch(Path path) {
    return access(
        path,
        system -> {
          java.nio.file.Path copy = local(path);
          if (!isLocal(path)) {
            try {
              system.copyToLocalFile(false, path, new Path(copy.toUri()), true);
            } catch (FileNotFoundException absent) {
              Files.deleteIfExists(copy);
            }
          }
          return copy;
        });
  }

  /**
   * Fetches a file with its companions. The function chooses those by name, among empty stand-ins
   * for the folder's other files.
   */
  java.nio.file.Path fetchWith(
      Path path, Function<java.nio.file.Path, List<java.nio.file.Path>> companions) {
    java.nio.file.Path copy = fetch(path);
    if (isLocal(path) || !Files.isRegularFile(copy)) {
      return copy;
    }
    return access(
        path,
        system -> {
          java.nio.file.Path folder = Files.createTempDirectory(copy.getParent(), "model");
          for (FileStatus other : system.listStatus(path.getParent())) {
            if (other.isFile()) {
              Files.createFile(folder.resolve(other.getPath().getName()));
            }
          }
          java.nio.file.Path model =
              Files.move(copy, folder.resolve(path.getName()), StandardCopyOption.REPLACE_EXISTING);
          for (java.nio.file.Path needed : companions.apply(model)) {
            if (!needed.equals(model)) {
              Files.move(
                  fetch(new Path(path.getParent(), needed.getFileName().toString())),
                  needed,
                  StandardCopyOption.REPLACE_EXISTING);
            }
          }
          return model;
        });
  }

  /** Uploads what the writer writes under another name first, so no reader sees a part of it. */
  void put(Path path, Consumer<java.nio.file.Path> writer) {
    java.nio.file.Path copy = access(path, system -> local(path));
    writer.accept(copy);
    if (!isLocal(path)) {
      Path draft = new Path(path.getParent(), "." + UUID.randomUUID() + "-" + path.getName());
      access(
          path,
          system -> {
            system.copyFromLocalFile(new Path(copy.toUri()), draft);
            system.delete(path, false);
            // Two tasks may store the same detections at once, and either's will do.
            if (!system.rename(draft, path)
                && !(system.exists(path) && system.delete(draft, false))) {
              throw new IOException("it cannot be written");
            }
            return path;
          });
    }
  }

  boolean exists(Path path) {
    return access(path, system -> system.exists(path));
  }

  void move(Path from, Path to) {
    access(
        from,
        system -> {
          if (!system.rename(from, to)) {
            throw new IOException("it cannot be moved");
          }
          return to;
        });
  }

  /** The JSON with the paths that the user knows, in place of the copies'. */
  String namingOriginals(String json) {
    String named = json;
    for (Map.Entry<Path, java.nio.file.Path> folder : folders.entrySet()) {
      String original = Json.line(folder.getKey().toString());
      named =
          named.replace(folder.getValue().toString(), original.substring(1, original.length() - 1));
    }
    return named;
  }

  @Override
  public void close() {
    folders.forEach(
        (original, copies) -> access(original, system -> PathUtils.deleteDirectory(copies)));
  }

  private java.nio.file.Path local(Path path) throws IOException {
    if (isLocal(path)) {
      return java.nio.file.Path.of(path.toUri().getPath());
    }
    java.nio.file.Path folder = folders.get(path.getParent());
    if (folder == null) {
      folder = Files.createTempDirectory("hoodwink");
      folders.put(path.getParent(), folder);
    }
    return folder.resolve(path.getName());
  }

  private static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  private <T> T access(Path path, Access<T> access) {
    try {
      return access.on(path.getFileSystem(hadoop));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot use " + path + ": " + e.getMessage(), e);
    }
  }
}
