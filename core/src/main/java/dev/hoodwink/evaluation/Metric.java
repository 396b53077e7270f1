package dev.hoodwink.evaluation;

import java.util.Locale;

/** A headline rate. Switched, reported as source, other class and hidden add up to 100%. */
public enum Metric {
  SWITCHED("switched"),
  DOUBLE("double"),
  CLEAN_SWITCH("clean switch"),
  HIDDEN("hidden"),
  OTHER_CLASS("other class"),
  REPORTED_AS_SOURCE("reported as source");

  private final String words;

  Metric(String words) {
    this.words = words;
  }

  /** The name for people, in lower case. */
  public String words() {
    return words;
  }

  /** The name in JSON and CSV. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
