package dev.hoodwink.evaluation;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How often each {@link Outcome} occurred. */
public record Tally(
    int cleanSwitch,
    @JsonProperty("double") int doubled,
    int reportedAsSource,
    int otherClass,
    int hidden) {
  public static final Tally EMPTY = new Tally(0, 0, 0, 0, 0);

  /** One outcome, so many times. */
  public static Tally of(Outcome outcome, int times) {
    return switch (outcome) {
      case CLEAN_SWITCH -> new Tally(times, 0, 0, 0, 0);
      case DOUBLE -> new Tally(0, times, 0, 0, 0);
      case SOURCE -> new Tally(0, 0, times, 0, 0);
      case OTHER_CLASS -> new Tally(0, 0, 0, times, 0);
      case HIDDEN -> new Tally(0, 0, 0, 0, times);
    };
  }

  public Tally plus(Tally other) {
    return new Tally(
        cleanSwitch + other.cleanSwitch,
        doubled + other.doubled,
        reportedAsSource + other.reportedAsSource,
        otherClass + other.otherClass,
        hidden + other.hidden);
  }

  /** All outcomes together: one for each vehicle in each frame. */
  public int cars() {
    return cleanSwitch + doubled + reportedAsSource + otherClass + hidden;
  }

  public int count(Metric metric) {
    return switch (metric) {
      case SWITCHED -> cleanSwitch + doubled;
      case DOUBLE -> doubled;
      case CLEAN_SWITCH -> cleanSwitch;
      case HIDDEN -> hidden;
      case OTHER_CLASS -> otherClass;
      case REPORTED_AS_SOURCE -> reportedAsSource;
    };
  }

  /** From 0 to 100, to one decimal; 0 for an empty tally. */
  public double percent(Metric metric) {
    return cars() == 0 ? 0 : Rate.percent((double) count(metric) / cars());
  }
}
