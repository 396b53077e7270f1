package dev.hoodwink.report;

import dev.hoodwink.detector.Detection;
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

  /** The style sheet's class for a heat map's cell. */
  public static String heat(double percent) {
    return "heat-" + (int) Math.min(percent, 99) / HEAT_STEP;
  }
}
