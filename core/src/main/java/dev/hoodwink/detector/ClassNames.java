package dev.hoodwink.detector;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Suggestions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A model's class names by id. Models differ in ids and spellings, so classes go by name. */
public record ClassNames(List<String> names) {
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "motorbike", "motorcycle", "aeroplane", "airplane", "sofa", "couch", "tvmonitor", "tv");

  public ClassNames {
    names = List.copyOf(names);
  }

  /** Whether two names mean one class, whatever their case, spaces or dialect. */
  public static boolean same(String one, String other) {
    return one.equals(other) || canonical(one).equals(canonical(other));
  }

  /**
   * The id of a class.
   *
   * @throws BadInputException naming the nearest class, if the model has no such class
   */
  public int idOf(String name) {
    return IntStream.range(0, names.size())
        .filter(id -> same(names.get(id), name))
        .findFirst()
        .orElseThrow(() ->
            new BadInputException(
                "the model has no class '"
                    + name
                    + "'; the nearest is '"
                    + Suggestions.nearest(name, names)
                    + "'"));
  }

  /** A class's name as this model spells it; throws as {@link #idOf} does. */
  public String spelling(String name) {
    return names.get(idOf(name));
  }

  private static String canonical(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "").replace("-", "");
    return SYNONYMS.getOrDefault(plain, plain);
  }
}
