package dev.hoodwink.detector.darknet;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.support.BadInputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One bracketed section of a cfg file, and the line at which it begins. */
record Section(String kind, int line, Map<String, String> options) {
  /** Letter case, spaces and comments make no difference. Of two like keys the first counts. */
  static List<Section> parse(String cfg) {
    List<Section> sections = new ArrayList<>();
    int number = 0;
    for (Iterator<String> lines = cfg.lines().iterator(); lines.hasNext(); ) {
      String line =
          lines
              .next()
              .split("[#;]", 2)[0]
              .replace(" ", "")
              .replace("\t", "")
              .toLowerCase(Locale.ROOT);
      number++;
      if (line.startsWith("[") && line.endsWith("]")) {
        sections.add(new Section(line.substring(1, line.length() - 1), number, new HashMap<>()));
        require(sections.size() <= Limits.LAYERS, "it has more than %,d layers", Limits.LAYERS);
      } else if (!line.isEmpty()) {
        String[] pair = line.split("=", 2);
        require(
            pair.length == 2 && !sections.isEmpty(),
            "line %d of the cfg is neither a [section] nor an option of one",
            number);
        sections.getLast().options().putIfAbsent(pair[0], pair[1]);
      }
    }
    return sections;
  }

  String text(String key, String otherwise) {
    return options.getOrDefault(key, otherwise);
  }

  /** Empty if the option is absent. */
  double[] numbers(String key) {
    try {
      double[] numbers =
          Arrays.stream(text(key, "").split(","))
              .filter(part -> !part.isEmpty())
              .mapToDouble(Double::parseDouble)
              .toArray();
      if (Arrays.stream(numbers).allMatch(Double::isFinite)) {
        return numbers;
      }
    } catch (NumberFormatException e) {
      throw new BadInputException(notNumeric(key), e);
    }
    throw new BadInputException(notNumeric(key));
  }

  int[] integers(String key) {
    double[] numbers = numbers(key);
    require(
        Arrays.stream(numbers).allMatch(number -> number == (int) number), "%s", notNumeric(key));
    return Arrays.stream(numbers).mapToInt(number -> (int) number).toArray();
  }

  double number(String key, double otherwise) {
    double[] numbers = numbers(key);
    require(numbers.length <= 1, "%s", notNumeric(key));
    return numbers.length == 0 ? otherwise : numbers[0];
  }

  int integer(String key, int otherwise) {
    return integers(key).length == 0 ? otherwise : (int) number(key, otherwise);
  }

  /** Refuses the section if any of these options is set to other than its one supported value. */
  void requireOnly(double supported, String... keys) {
    for (String key : keys) {
      if (number(key, supported) != supported) {
        throw unsupported(key);
      }
    }
  }

  BadInputException unsupported(String key) {
    return new BadInputException(key + "=" + text(key, "") + " is not supported");
  }

  private String notNumeric(String key) {
    return key + "=" + text(key, "") + " is not a number that fits there";
  }
}
