package dev.hoodwink.cli;

import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Progress;
import java.io.PrintWriter;
import java.util.function.LongSupplier;

/** Progress on standard error: a bar on a terminal, and a plain line now and then elsewhere. */
final class ProgressLines implements Progress {
  /** How stages are shown. Notes are shown in every style. */
  enum Style {
    BAR(100),
    PLAIN(5000),
    QUIET(Long.MAX_VALUE);

    private final long pauseMillis;

    Style(long pauseMillis) {
      this.pauseMillis = pauseMillis;
    }
  }

  private static final int BAR_WIDTH = 16;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter err;
  private final Style style;
  private final Interruption interruption;
  private final LongSupplier millis;
  private boolean barShown;

  ProgressLines(PrintWriter err, Style style, Interruption interruption, LongSupplier millis) {
    this.err = err;
    this.style = style;
    this.interruption = interruption;
    this.millis = millis;
  }

  @Override
  public Stage begin(String what, long total) {
    Line line = new Line(Text.oneLine(what), total);
    show(line.what + "...");
    return line;
  }

  @Override
  public synchronized void note(String message) {
    eraseBar();
    err.println(Text.oneLine(message));
  }

  /** Makes room for other text; the bar comes back with its next update. */
  synchronized void eraseBar() {
    if (barShown) {
      err.print(ERASE_LINE);
      err.flush();
      barShown = false;
    }
  }

  private synchronized void show(String text) {
    if (style == Style.BAR) {
      // With wrapping off, a narrow terminal cuts the line and the next one still replaces it.
      err.print(ERASE_LINE + "\033[?7l" + text + "\033[?7h");
      err.flush();
      barShown = true;
    } else if (style == Style.PLAIN) {
      err.println(text);
    }
  }

  private final class Line implements Stage {
    private final String what;
    private final long total;
    private final long start = millis.getAsLong();
    private long shownAt = start;
    private long firstDone = -1;
    private long firstAt;
    private long done;
    private String detail = "";

    Line(String what, long total) {
      this.what = what;
      this.total = total;
    }

    @Override
    public synchronized void update(long done, String detail) {
      interruption.cancelUnwatchedWork();
      long now = millis.getAsLong();
      this.done = done;
      this.detail = detail;
      if (firstDone < 0) {
        // The pace is taken from here, so that warming up and resumed work do not distort it.
        firstDone = done;
        firstAt = now;
      }
      if (now - shownAt >= style.pauseMillis) {
        shownAt = now;
        show(what + ": " + (total > 0 ? share(now) : done) + remark());
      }
    }

    @Override
    public synchronized void close() {
      interruption.stageEnded();
      if (style != Style.QUIET) {
        note(
            what + ": took " + Figures.clock((millis.getAsLong() - start + 500) / 1000) + remark());
      }
    }

    private String share(long now) {
      long percent = Math.min(100, 100 * done / total);
      int filled = (int) (percent * BAR_WIDTH / 100);
      String bar =
          style == Style.BAR ? "█".repeat(filled) + "░".repeat(BAR_WIDTH - filled) + " " : "";
      if (done <= firstDone) {
        return bar + percent + "%";
      }
      double left = (now - firstAt) / 1000.0 * Math.max(0, total - done) / (done - firstDone);
      return bar + percent + "%, " + Figures.clock((long) Math.ceil(left)) + " left";
    }

    private String remark() {
      return detail.isEmpty() ? "" : ", " + Text.oneLine(detail);
    }
  }
}
