package dev.hoodwink.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Words for file errors, whose own messages often hold only the path. */
final class FileErrors {
  private FileErrors() {}

  static String reason(IOException error) {
    String reason =
        switch (error) {
          case NoSuchFileException _ -> "no such file";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException inTheWay -> inTheWay.getFile() + " is in the way";
          case FileSystemException system -> system.getReason();
          default -> error.getMessage();
        };
    return Objects.requireNonNullElse(reason, error.toString());
  }
}
