package dev.hoodwink.detector.onnx;

import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.support.BadInputException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** The Python literals in which Ultralytics writes metadata. */
final class Literals {
  private static final Pattern ENTRY =
      Pattern.compile(
          "\\G\\s*+[\\[{(,]\\s*+(?:['\"]?(\\d{1,9})['\"]?\\s*+:\\s*+)?"
              + "(?:'((?:[^'\\\\]++|\\\\.)*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|(\\d++))");

  private Literals() {}

  /** The items of a list, or of a dict by its keys 0, 1 and so on; none if it is neither. */
  static List<String> items(String literal) {
    SortedMap<Integer, String> items = new TreeMap<>();
    Matcher entry = ENTRY.matcher(literal);
    while (entry.find() && items.size() <= Limits.CLASSES) {
      String item = entry.group(entry.group(2) != null ? 2 : entry.group(3) != null ? 3 : 4);
      items.put(
          entry.group(1) == null ? items.size() : Integer.parseInt(entry.group(1)),
          unescaped(item));
    }
    return items.isEmpty() || items.lastKey() != items.size() - 1
        ? List.of()
        : List.copyOf(items.values());
  }

  private static String unescaped(String item) {
    try {
      return item.contains("\\")
          ? StringEscapeUtils.unescapeJava(item.replace("\\x", "\\u00"))
          : item;
    } catch (IllegalArgumentException e) {
      throw new BadInputException("it is damaged: its metadata has a broken escape", e);
    }
  }
}
