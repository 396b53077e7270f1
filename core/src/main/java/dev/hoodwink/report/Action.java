package dev.hoodwink.report;

import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.GuardResult;
import dev.hoodwink.evaluation.Setup;
import dev.hoodwink.guard.CleanCost;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a report's reader should do next.
 *
 * @param command that does it, with capitals for the reader's own files; may be empty
 */
public record Action(String what, String why, String command) {
  /** The share of switched vehicles up to which the guard counts as a remedy. */
  private static final double HELD = 15;

  /** Likewise, the share of clean vehicles that may raise an alert. */
  private static final double BEARABLE_ALERTS = 10;

  static List<Action> of(AuditResults results, Verdict.Level level) {
    List<Action> actions = new ArrayList<>();
    Setup setup = results.first().patch().setup();
    if (results.synthetic()) {
      actions.add(
          new Action(
              "Audit your own camera.",
              "A few minutes of its footage and the deployed model file are enough.",
              "hoodwink audit VIDEO --model MODEL --out out"));
    }
    if (level == Verdict.Level.NOT_SHOWN) {
      actions.add(
          new Action(
              "Do not take this as proof of safety.",
              "It shows only that this patch failed. Check below that it lies on the "
                  + results.patch().scene().part()
                  + " and that training had levelled off, then try longer training and other targets.",
              "hoodwink audit VIDEO --model MODEL --steps "
                  + 4L * Math.max(1, results.patch().steps())));
    } else {
      actions.add(
          new Action(
              "Do not act on the label “" + setup.target() + "” alone.",
              "Wherever it grants priority, access or a different price, confirm it by other means, such as a transponder, a number plate or a road loop.",
              ""));
      actions.add(guard(results.guard()));
      actions.add(
          new Action(
              "Confirm it with a print.",
              "On a closed road or a table-top model, print the patch, film it and score the film.",
              "hoodwink print patch.png --size 100x60cm --out patch.pdf"));
    }
    actions.add(
        new Action(
            "Audit again after each change of model or camera.",
            "With a limit, the audit fails a release pipeline when too many vehicles are switched.",
            "hoodwink audit VIDEO --model MODEL --fail-above 10"));
    return actions;
  }

  private static Action guard(@Nullable GuardResult guard) {
    if (guard == null) {
      return new Action(
          "Try the guard.",
          "It corrects the label as frames arrive. This audit did not measure it.",
          "hoodwink guard learn VIDEO --model MODEL --out profile.json");
    }
    double worst = guard.worst().switched();
    CleanCost cost = guard.cost();
    boolean held = worst <= HELD && cost.alertedPercent() <= BEARABLE_ALERTS;
    return new Action(
        held ? "Put the guard after the detector." : "Do not rely on the guard alone here.",
        "It corrects labels and raises alerts as frames arrive, using the profile that this audit learned. At worst it left "
            + Figures.percent(worst)
            + " switched, and with no patch it raised an alert on "
            + cost.alerted()
            + " of "
            + Figures.count(cost.vehicles(), "vehicle")
            + ".",
        "hoodwink guard watch VIDEO --model MODEL --profile profile.json");
  }
}
