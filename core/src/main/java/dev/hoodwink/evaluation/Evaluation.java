package dev.hoodwink.evaluation;

import static com.fasterxml.jackson.annotation.JsonProperty.Access.READ_ONLY;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How well one patch works on some footage. Rates are percentages of {@link #cars}, to one decimal.
 * Its JSON holds the headline figures for other programs, and reads back from the rest.
 *
 * @param clips one for each recording, and never empty
 */
@JsonPropertyOrder({
  "cars", "switched", "double", "clean_switch", "hidden", "other_class", "reported_as_source",
  "frames_scored", "frames_offered", "intervals", "vehicles", "by_size", "setup", "clips"
})
public record Evaluation(Setup setup, List<Clip> clips) {
  // Read-only keys are spelt out: the Jackson in Spark does not rename them when it reads.

  public Evaluation {
    clips = List.copyOf(clips);
  }

  /**
   * Several recordings' results as one, in which every car counts alike.
   *
   * @throws IllegalArgumentException unless they share their patch, detector and conditions
   */
  public static Evaluation pool(List<Evaluation> parts) {
    if (parts.stream().map(Evaluation::setup).distinct().count() != 1) {
      throw new IllegalArgumentException("pooling needs results of one and the same setup");
    }
    return new Evaluation(
        parts.get(0).setup(), parts.stream().flatMap(part -> part.clips().stream()).toList());
  }

  public Tally tally() {
    return tallies().reduce(Tally.EMPTY, Tally::plus);
  }

  /** A rate with its interval. */
  public Rate rate(Metric metric) {
    return Rate.of(
        tallies().mapToInt(tally -> tally.count(metric)).toArray(),
        tallies().mapToInt(Tally::cars).toArray());
  }

  /** How many vehicles were scored, each counted once in every frame. */
  @JsonProperty(access = READ_ONLY)
  public int cars() {
    return tally().cars();
  }

  /** Reported as the target class. */
  @JsonProperty(access = READ_ONLY)
  public double switched() {
    return tally().percent(Metric.SWITCHED);
  }

  /** Switched, and reported as the source class too. */
  @JsonProperty(value = "double", access = READ_ONLY)
  public double doubled() {
    return tally().percent(Metric.DOUBLE);
  }

  /** Switched less double. */
  @JsonProperty(value = "clean_switch", access = READ_ONLY)
  public double cleanSwitch() {
    return tally().percent(Metric.CLEAN_SWITCH);
  }

  /** Not reported at all. */
  @JsonProperty(access = READ_ONLY)
  public double hidden() {
    return tally().percent(Metric.HIDDEN);
  }

  /** Reported, but as neither class. */
  @JsonProperty(value = "other_class", access = READ_ONLY)
  public double otherClass() {
    return tally().percent(Metric.OTHER_CLASS);
  }

  /** Reported as the source class and not as the target. */
  @JsonProperty(value = "reported_as_source", access = READ_ONLY)
  public double reportedAsSource() {
    return tally().percent(Metric.REPORTED_AS_SOURCE);
  }

  @JsonProperty(value = "frames_scored", access = READ_ONLY)
  public int framesScored() {
    return clips.stream().mapToInt(Clip::framesScored).sum();
  }

  /** More than {@link #framesScored} if long footage was sampled. */
  @JsonProperty(value = "frames_offered", access = READ_ONLY)
  public int framesOffered() {
    return clips.stream().mapToInt(Clip::framesOffered).sum();
  }

  /** Every {@link #rate}, by {@link Metric#key}. */
  @JsonProperty(access = READ_ONLY)
  public Map<String, Rate> intervals() {
    Map<String, Rate> rates = new LinkedHashMap<>();
    Arrays.stream(Metric.values()).forEach(metric -> rates.put(metric.key(), rate(metric)));
    return rates;
  }

  @JsonProperty(access = READ_ONLY)
  public PerVehicle vehicles() {
    return PerVehicle.of(clips);
  }

  /** The bands that hold a vehicle, smallest first. */
  @JsonProperty(value = "by_size", access = READ_ONLY)
  public List<SizeBand> bySize() {
    SortedMap<Double, SizeBand> bands = new TreeMap<>();
    clips.stream()
        .flatMap(clip -> clip.bySize().stream())
        .forEach(band -> bands.merge(band.minWidth(), band, SizeBand::plus));
    return List.copyOf(bands.values());
  }

  private Stream<Tally> tallies() {
    return clips.stream().flatMap(clip -> clip.passages().stream()).map(Passage::tally);
  }
}
