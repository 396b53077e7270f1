package dev.hoodwink.support;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds what the user probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /** The valid name with the smallest edit distance from the typed one. */
  public static String nearest(String typed, Collection<String> valid) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String lower = typed.toLowerCase(Locale.ROOT);
    return Collections.min(
        valid, Comparator.comparing(name -> distance.apply(lower, name.toLowerCase(Locale.ROOT))));
  }
}
