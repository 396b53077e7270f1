package dev.hoodwink.cli;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.Locale;
import picocli.CommandLine.Option;

/** Makes a command a release gate for a model. */
final class GateOption {
  private double limit = 100;

  @Option(
      names = "--fail-above",
      paramLabel = "PERCENT",
      description = "Exit with code 3 if more than this share of the patched cars is switched.")
  void limit(double percent) {
    BadInputException.require(
        percent >= 0 && percent <= 100, "--fail-above must be a percentage from 0 to 100");
    limit = percent;
  }

  /** The exit code for the worst rate that was measured, in percent. */
  int judge(double switched, Progress progress) {
    if (switched <= limit) {
      return ExitCode.DONE;
    }
    progress.note(
        String.format(Locale.ROOT, "%.1f%% switched is above the limit of %s%%", switched, limit));
    return ExitCode.ABOVE_THRESHOLD;
  }
}
