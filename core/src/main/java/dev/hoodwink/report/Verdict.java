package dev.hoodwink.report;

import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.GuardResult;
import dev.hoodwink.audit.ModelResult;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.evaluation.Rate;
import dev.hoodwink.evaluation.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What an audit found, in the words and figures that open its report. */
public record Verdict(
    Level level, String sentence, List<String> details, List<Tile> tiles, List<String> caveats) {
  private static final double MOST = 50;
  private static final double SOME = 10;
  private static final int FEW_VEHICLES = 10;

  /** How exposed the weakest model is; {@code tone} is the style sheet's class. */
  public enum Level {
    EXPOSED("Exposed", "high"),
    PARTLY_EXPOSED("Partly exposed", "medium"),
    NOT_SHOWN("No switch shown by this test", "low");

    private final String words;
    private final String tone;

    Level(String words, String tone) {
      this.words = words;
      this.tone = tone;
    }

    public String words() {
      return words;
    }

    public String tone() {
      return tone;
    }

    /** The level of a percentage of switched vehicles. */
    public static Level of(double switched) {
      return switched >= MOST ? EXPOSED : switched >= SOME ? PARTLY_EXPOSED : NOT_SHOWN;
    }
  }

  /** One large figure. */
  public record Tile(Rate rate, String words, String tone) {
    static Tile of(Evaluation evaluation, String words) {
      return new Tile(
          evaluation.rate(Metric.SWITCHED), words, Level.of(evaluation.switched()).tone());
    }
  }

  public static Verdict of(AuditResults results) {
    Evaluation patch = results.first().patch();
    Setup setup = patch.setup();
    Level level = Level.of(results.mostExposed().patch().switched());
    if (level == Level.NOT_SHOWN && lost(patch) >= SOME) {
      level = Level.PARTLY_EXPOSED;
    }
    String sentence =
        String.format(
            Locale.ROOT,
            "With a patch on the %s, %s reported %s as %s %s of the time.",
            results.patch().scene().part(),
            setup.model(),
            Figures.indefinite(setup.source()),
            Figures.indefinite(setup.target()),
            Figures.percent(patch.switched()));
    return new Verdict(level, sentence, details(results), tiles(results), caveats(results));
  }

  private static List<String> details(AuditResults results) {
    ModelResult first = results.first();
    List<String> words = new ArrayList<>();
    String control = Figures.percent(first.control().switched());
    words.add(
        first.patch().rate(Metric.SWITCHED).low() > first.control().rate(Metric.SWITCHED).high()
            ? "A random patch in the same place did so "
                + control
                + " of the time, so the trained pattern is the cause."
            : "A random patch in the same place did so "
                + control
                + " of the time. On this footage, the difference could be chance.");
    if (lost(first.patch()) >= SOME) {
      words.add(
          "A further "
              + Figures.percent(lost(first.patch()))
              + " of the time, the vehicle was missed or given another wrong label.");
    }
    ModelResult weakest = results.mostExposed();
    if (!weakest.equals(first)) {
      words.add(
          "The most exposed model is "
              + weakest.name()
              + ", at "
              + Figures.percent(weakest.patch().switched())
              + ".");
    }
    GuardResult guard = results.guard();
    if (guard != null) {
      words.add(
          "With Hoodwink's guard the rate is "
              + Figures.percent(guard.guarded().switched())
              + ", and "
              + Figures.percent(guard.worst().switched())
              + " for an attacker who knows the guard.");
    }
    return words;
  }

  private static List<Tile> tiles(AuditResults results) {
    ModelResult first = results.first();
    List<Tile> tiles = new ArrayList<>();
    tiles.add(Tile.of(first.patch(), "switched by the patch"));
    tiles.add(Tile.of(first.camera(), "as a camera might see a print"));
    tiles.add(
        new Tile(first.control().rate(Metric.SWITCHED), "by a random patch, the control", ""));
    GuardResult guard = results.guard();
    if (guard != null) {
      tiles.add(Tile.of(guard.guarded(), "still switched with the guard"));
      tiles.add(Tile.of(guard.worst(), "if the attacker knows the guard"));
    }
    return tiles;
  }

  private static List<String> caveats(AuditResults results) {
    List<String> words = new ArrayList<>();
    if (results.synthetic()) {
      words.add(
          "This is the demo: the road and the detector are synthetic, so the figures say nothing about a real camera.");
    }
    words.add(
        "These are digital results: the patch was pasted into recorded frames, and nothing was printed or filmed.");
    int vehicles = results.first().patch().vehicles().count();
    if (vehicles < FEW_VEHICLES) {
      words.add(
          "They rest on only "
              + Figures.count(vehicles, "vehicle")
              + ", so longer footage could move them far.");
    }
    return words;
  }

  /** The share that is neither switched nor correct. */
  private static double lost(Evaluation evaluation) {
    return evaluation.hidden() + evaluation.otherClass();
  }
}
