package dev.hoodwink.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Text for a terminal. */
final class Text {
  private Text() {}

  /** Keeps a name from a file from breaking the line or steering the terminal. */
  static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }

  /** Lines in which the cells stand in columns. */
  static List<String> table(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    return rows.stream()
        .map(row ->
            IntStream.range(0, widths.length)
                .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
                .collect(Collectors.joining("  "))
                .stripTrailing())
        .toList();
  }
}
