package dev.hoodwink.cli;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Suggestions;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one line and an exit code. */
final class Failures {
  private Failures() {}

  static int misuse(ParameterException error) {
    CommandLine command = error.getCommandLine();
    String message = error.getMessage();
    if (error.getCause() instanceof BadInputException cause) {
      message = cause.getMessage();
    } else if (error instanceof UnmatchedArgumentException unmatched) {
      String typed = unmatched.getUnmatched().get(0);
      if (unmatched.isUnknownOption()) {
        message = unknown("option", typed, command.getCommandSpec().optionsMap().keySet());
      } else if (!command.getSubcommands().isEmpty()) {
        message = unknown("command", typed, command.getSubcommands().keySet());
      }
    }
    String help = command.getCommandSpec().qualifiedName() + " --help";
    return say(command.getErr(), message + " (see '" + help + "')", ExitCode.BAD_INPUT);
  }

  static int explain(Throwable error, PrintWriter err) {
    if (System.getenv("HOODWINK_DEBUG") != null) {
      error.printStackTrace(err);
    }
    return switch (error) {
      case BadInputException _ -> say(err, error.getMessage(), ExitCode.BAD_INPUT);
      case CancellationException _ -> say(err, "stopped", ExitCode.INTERRUPTED);
      // A reader such as `head` has all that it wanted.
      case UncheckedIOException _ when String.valueOf(error.getMessage()).endsWith("Broken pipe") ->
          ExitCode.FAILED;
      case UncheckedIOException _ -> say(err, error.getMessage(), ExitCode.FAILED);
      case OutOfMemoryError _ ->
          say(
              err,
              "out of memory; try fewer --threads, or a larger heap as in HOODWINK_JAVA_OPTS=-Xmx8g",
              ExitCode.FAILED);
      default -> say(err, error + " (HOODWINK_DEBUG=1 shows where)", ExitCode.FAILED);
    };
  }

  private static String unknown(String kind, String typed, Set<String> valid) {
    String nearest = Suggestions.nearest(typed, valid);
    return "there is no " + kind + " '" + typed + "'; the nearest is '" + nearest + "'";
  }

  private static int say(PrintWriter err, @Nullable String message, int code) {
    err.println("hoodwink: " + Text.oneLine(String.valueOf(message)));
    return code;
  }
}
