package dev.hoodwink.placement;

import dev.hoodwink.support.BadInputException;
import java.math.BigDecimal;

/** Checks the numbers of a scene. */
final class Ranges {
  private Ranges() {}

  static void require(String field, double value, double low, double high) {
    if (!(value >= low && value <= high)) {
      throw new BadInputException(
          field + " must be from " + plain(low) + " to " + plain(high) + ", not " + value);
    }
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }
}
