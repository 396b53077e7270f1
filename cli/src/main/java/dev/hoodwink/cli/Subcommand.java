package dev.hoodwink.cli;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Destination;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * What every command has: results on standard output, progress on standard error, and the common
 * options. {@link #call} returns an {@link ExitCode}; {@link Failures} explains what it throws.
 */
@Command(
    sortOptions = false,
    abbreviateSynopsis = true,
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    optionListHeading = "%nOptions:%n",
    footerHeading = "%nExample:%n")
abstract class Subcommand implements Callable<Integer> {
  private static final int LAST = 1000;
  private static final int MOST_THREADS = 1024;

  @Spec CommandSpec spec;

  @Option(
      names = {"-q", "--quiet"},
      order = LAST + 1,
      description = "Show no progress.")
  boolean quiet;

  @Option(
      names = {"-h", "--help"},
      order = LAST + 2,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private @Nullable ProgressLines progress;

  /** Runs while the arguments are parsed, which is before the thread pool reads the property. */
  @Option(
      names = "--threads",
      order = LAST,
      paramLabel = "N",
      description = "Cores to use (default: all, up to 16).")
  void threads(int count) {
    BadInputException.require(
        count >= 1 && count <= MOST_THREADS, "--threads must be from 1 to %d", MOST_THREADS);
    System.setProperty("hoodwink.threads", Integer.toString(count));
  }

  /** Prints one line of results as it is. */
  final void println(String line) {
    progress().eraseBar();
    try {
      main().out().append(line).append('\n').flush();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write the results: " + e.getMessage(), e);
    }
  }

  /** Prints one line of results for people, whatever the locale. */
  @SuppressWarnings("AnnotateFormatMethod")
  final void print(String format, Object... arguments) {
    println(Text.oneLine(String.format(Locale.ROOT, format, arguments)));
  }

  /** Prints the rows, of which the first is the heading, in columns. */
  final void printTable(List<List<String>> rows) {
    Text.table(rows).forEach(line -> print("%s", line));
  }

  final ProgressLines progress() {
    if (progress == null) {
      // Java cannot tell whether standard error is a terminal, so the launcher says.
      ProgressLines.Style style =
          Boolean.getBoolean("hoodwink.terminal")
              ? ProgressLines.Style.BAR
              : ProgressLines.Style.PLAIN;
      progress =
          new ProgressLines(
              spec.commandLine().getErr(),
              quiet ? ProgressLines.Style.QUIET : style,
              main().interruption(),
              () -> System.nanoTime() / 1_000_000);
    }
    return progress;
  }

  /** Whether Ctrl-C was pressed; see {@link Interruption#requested}. */
  final boolean interrupted() {
    return main().interruption().requested();
  }

  /** Checks an output file before any work is done. */
  final Destination destination(Path file, Collection<Path> inputs) {
    return Destination.of(List.of(file), inputs, progress());
  }

  @SafeVarargs
  static <T> List<T> concat(List<T>... lists) {
    List<T> all = new ArrayList<>();
    for (List<T> list : lists) {
      all.addAll(list);
    }
    return all;
  }

  final Main main() {
    return (Main) spec.root().userObject();
  }
}
