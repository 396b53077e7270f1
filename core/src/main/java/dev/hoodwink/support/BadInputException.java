package dev.hoodwink.support;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The user's file or setting cannot be used. The message is one line that names the cause. */
public class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Throws with the formatted message unless the condition holds. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static void require(boolean condition, String format, @Nullable Object... arguments) {
    if (!condition) {
      throw new BadInputException(String.format(Locale.ROOT, format, arguments));
    }
  }

  /** Explains why an input file could not be read. */
  public static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException("cannot read " + file + ": " + FileErrors.reason(cause), cause);
  }
}
