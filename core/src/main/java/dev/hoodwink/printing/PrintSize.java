package dev.hoodwink.printing;

import static dev.hoodwink.support.BadInputException.require;
import static java.util.Objects.requireNonNull;

import dev.hoodwink.support.BadInputException;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The true size of a print, in millimetres. */
public record PrintSize(double width, double height) {
  static final double INCH = 25.4;

  private static final double SHORTEST = 5;

  /** A PDF page is at most 5,080 mm long, and a plotter's sheet needs margins. */
  private static final double LONGEST = 5000;

  private static final Map<String, Double> UNITS =
      Map.of(
          "mm", 1.0, "cm", 10.0, "m", 1000.0, "in", INCH, "inch", INCH, "inches", INCH, "\"", INCH);

  /** A comma before three digits may separate thousands, so it is no decimal comma. */
  private static final String LENGTH =
      "(-?\\d*\\.?\\d+|\\d+,\\d{1,2})\\h*(mm|cm|m|in|inch|inches|\")?";

  private static final Pattern SIZE =
      Pattern.compile("\\h*" + LENGTH + "\\h*[x×*]\\h*" + LENGTH + "\\h*");

  /** Refuses a side outside 5 mm to 5 m, naming it. */
  public PrintSize {
    requireSide("width", width);
    requireSide("height", height);
  }

  /**
   * Reads a size such as {@code 100x60cm}, {@code 45 x 30 mm} or {@code 40x24in}.
   *
   * @throws BadInputException if it has no unit, is no size, or cannot be printed
   */
  public static PrintSize parse(String text) {
    Matcher size = SIZE.matcher(text.toLowerCase(Locale.ROOT));
    require(
        size.matches(),
        "size must be a width and a height in mm, cm or in, such as 100x60cm, not '%s'",
        text);
    String unit = size.group(4);
    require(unit != null, "size '%s' needs a unit at its end: mm, cm or in", text);
    return new PrintSize(
        millimetres(size.group(1), Objects.requireNonNullElse(size.group(2), unit)),
        millimetres(size.group(3), unit));
  }

  /** Such as {@code 1000 x 600 mm}. */
  @Override
  public String toString() {
    return plain(width) + " x " + plain(height) + " mm";
  }

  static String plain(double millimetres) {
    return String.format(Locale.ROOT, "%.1f", millimetres).replace(".0", "");
  }

  private static double millimetres(String number, String unit) {
    return Double.parseDouble(number.replace(',', '.')) * requireNonNull(UNITS.get(unit));
  }

  private static void requireSide(String side, double length) {
    require(
        length >= SHORTEST && length <= LONGEST,
        "size: the %s must be from %s to %s mm, not %s mm",
        side,
        plain(SHORTEST),
        plain(LONGEST),
        plain(length));
  }
}
