package dev.hoodwink.study;

import dev.hoodwink.support.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Things that a study file names, in its order. Letter case does not tell two names apart. */
final class Names<T> {
  private final String kind;
  private final Map<String, T> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final List<T> all = new ArrayList<>();

  Names(String kind) {
    this.kind = kind;
  }

  void add(String name, T value, Yaml where) {
    where.check(
        byName.put(name, value) == null,
        "another " + kind + " is called '" + name + "' too; give each its own name");
    all.add(value);
  }

  T get(Yaml name) {
    T value = byName.get(name.text());
    if (value == null) {
      throw name.mistake(
          "there is no "
              + kind
              + " called '"
              + name.text()
              + "'; the nearest is '"
              + Suggestions.nearest(name.text(), byName.keySet())
              + "'");
    }
    return value;
  }

  List<T> all() {
    return List.copyOf(all);
  }
}
