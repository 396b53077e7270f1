package dev.hoodwink.cli;

import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.evaluation.Rate;
import dev.hoodwink.evaluation.Setup;
import dev.hoodwink.report.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Evaluations as text. */
final class Scores {
  private Scores() {}

  /** A column for each evaluation, under its heading. */
  static List<List<String>> table(Map<String, Evaluation> columns) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row("", columns.keySet().stream()));
    for (Metric metric : Metric.values()) {
      rows.add(row(metric.words(), columns.values().stream().map(one -> rate(one.rate(metric)))));
    }
    rows.add(
        row(
            "vehicles mostly switched",
            columns.values().stream().map(one -> rate(one.vehicles().mostlySwitched()))));
    return rows;
  }

  /** What was scored, in a sentence. */
  static String basis(Evaluation evaluation) {
    Setup setup = evaluation.setup();
    return String.format(
        Locale.ROOT,
        "%s, %s to %s on the %s: %s of %s in %s, with 95%% intervals",
        setup.model(),
        setup.source(),
        setup.target(),
        evaluation.clips().get(0).scene().part(),
        Figures.count(evaluation.cars(), "sighting"),
        Figures.count(evaluation.vehicles().count(), "vehicle"),
        Figures.count(evaluation.framesScored(), "frame"));
  }

  static String rate(Rate rate) {
    return String.format(
        Locale.ROOT, "%5.1f%% (%s)", rate.percent(), Figures.range(rate.low(), rate.high()));
  }

  static List<String> row(String heading, Stream<String> cells) {
    return Stream.concat(Stream.of(heading), cells).toList();
  }
}
