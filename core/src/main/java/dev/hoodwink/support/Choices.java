package dev.hoodwink.support;

import static dev.hoodwink.support.BadInputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** An option that takes one of a few words. */
public final class Choices {
  private Choices() {}

  /** The constant that the word names: {@code held-out} is {@code HELD_OUT}, in any letter case. */
  public static <E extends Enum<E>> E of(String option, String typed, Class<E> type) {
    List<String> words =
        Arrays.stream(type.getEnumConstants()).map(each -> word(each.name())).toList();
    int chosen = words.indexOf(word(typed));
    require(chosen >= 0, "%s must be one of %s, not '%s'", option, String.join(", ", words), typed);
    return type.getEnumConstants()[chosen];
  }

  /** A name as users type it. */
  public static String word(String name) {
    return name.strip().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
