package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.support.Progress;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLinesTest {
  private final StringWriter err = new StringWriter();
  private final AtomicLong millis = new AtomicLong();
  private final Interruption interruption = new Interruption();

  @Test
  void withoutATerminalLinesAreFewAndPlainAndGiveTheTimeLeft() {
    try (Progress.Stage stage = progress(ProgressLines.Style.PLAIN).begin("Training", 100)) {
      for (int done = 0; done <= 60; done++) {
        millis.set(100L * done);
        stage.update(done, done + "% switched");
      }
    }

    assertThat(err.toString().lines())
        .containsExactly(
            "Training...",
            "Training: 50%, 0:05 left, 50% switched",
            "Training: took 0:06, 60% switched");
  }

  @Test
  void quietKeepsNotesAndANameCannotSteerTheTerminal() {
    Progress progress = progress(ProgressLines.Style.QUIET);
    progress.begin("Scoring", 1).close();
    progress.note("a\033[2J\nb.mp4 is cut off");

    assertThat(err.toString().lines()).containsExactly("a [2J b.mp4 is cut off");
  }

  @Test
  void ctrlCCancelsWorkUnlessItStopsItself() {
    Progress.Stage stage = progress(ProgressLines.Style.QUIET).begin("Scoring", 9);
    interruption.request();

    assertThatThrownBy(() -> stage.update(1, "")).isInstanceOf(CancellationException.class);
    assertThat(interruption.requested()).isTrue();
    assertThatCode(() -> stage.update(2, "")).doesNotThrowAnyException();
  }

  private Progress progress(ProgressLines.Style style) {
    return new ProgressLines(new PrintWriter(err), style, interruption, millis::get);
  }
}
