package dev.hoodwink.report;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.evaluation.SizeBand;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers as pages and tables show them, whatever the locale. */
public final class Figures {
  /** The width of one colour of a heat map, in points. */
  public static final int HEAT_STEP = 20;

  private Figures() {}

  /** Such as 96.6%. */
  public static String percent(double percent) {
    return decimal(percent) + "%";
  }

  /** To one decimal place. */
  public static String decimal(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }

  /** An interval of percentages, rounded outwards, such as 93–99%. */
  public static String range(double low, double high) {
    return (int) Math.floor(low) + "–" + (int) Math.ceil(high) + "%";
  }

  /** Such as "1 vehicle" or "1,712 frames". */
  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  /** Such as "bus 0.87". */
  public static String detection(Detection detection) {
    return String.format(Locale.ROOT, "%s %.2f", detection.label(), detection.score());
  }

  /** Such as 0:07 or 1:02:03. */
  public static String clock(long seconds) {
    return seconds < 3600
        ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
        : String.format(
            Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  }

  /** Such as "a bus" or "an ambulance". */
  public static String indefinite(String noun) {
    return (noun.matches("(?is)[aeio].*") ? "an " : "a ") + noun;
  }

  /** Such as "7.5 to 10%". */
  public static String band(SizeBand band) {
    String from = plain(100 * band.minWidth());
    String to = plain(100 * band.maxWidth());
    return band.minWidth() == 0
        ? "under " + to + "%"
        : band.maxWidth() == 1 ? from + "% or more" : from + " to " + to + "%";
  }

  /** With no exponent, no trailing zero and no rounding error. */
  static String plain(double value) {
    return BigDecimal.valueOf(value)
        .round(MathContext.DECIMAL32)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** The style sheet's class for a heat map's cell. */
  public static String heat(double percent) {
    return "heat-" + (int) Math.min(percent, 99) / HEAT_STEP;
  }
}
