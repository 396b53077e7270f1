package dev.hoodwink.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for file errors, whose own messages often hold only the path. */
final class FileErrors {
  private FileErrors() {}

  static String reason(IOException error) {
    if (error instanceof NoSuchFileException) {
      return "no such file";
    }
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (error instanceof java.nio.file.FileAlreadyExistsException inTheWay) {
      return inTheWay.getFile() + " is in the way";
    }
    String reason =
        error instanceof FileSystemException system ? system.getReason() : error.getMessage();
    return Objects.requireNonNullElse(reason, error.toString());
  }
}
