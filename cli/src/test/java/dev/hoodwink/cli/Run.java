package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.Arrays;

/** One command run in this process, with what it printed. */
record Run(int code, String out, String err) {
  /** Each argument is passed as its {@code toString}. */
  static Run of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
    int code = Main.run(out, err, new Interruption(), words);
    return new Run(code, out.toString(), err.toString());
  }

  Run succeeded() {
    assertThat(code).as(err).isZero();
    return this;
  }

  /**
   * Asserts exit code 2, no results, and a last line that holds the words and is the only error.
   */
  void refused(String... words) {
    assertThat(code).as(err).isEqualTo(ExitCode.BAD_INPUT);
    assertThat(out).isEmpty();
    assertThat(err).containsOnlyOnce("hoodwink: ").doesNotContain("Exception", "\tat ");
    assertThat(err.lines().toList()).last().asString().startsWith("hoodwink: ").contains(words);
  }
}
