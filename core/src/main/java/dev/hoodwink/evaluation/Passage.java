package dev.hoodwink.evaluation;

import java.util.ArrayList;
import java.util.List;

/**
 * One vehicle's outcomes over time.
 *
 * @param track its number within its clip
 * @param timeline in order of time, and never empty
 */
public record Passage(int track, List<Run> timeline) {
  /**
   * Scored frames in a row with one outcome. Frames in which the vehicle was not scored do not end
   * a run.
   *
   * @param firstFrame the index in the whole recording
   * @param frames how many frames were scored from the first to the last
   */
  public record Run(Outcome outcome, int firstFrame, int lastFrame, int frames) {}

  /** A stretch of time in which the vehicle was switched in every scored frame. */
  public record Streak(int frames, double seconds) {
    static final Streak NONE = new Streak(0, 0);
  }

  public Passage {
    timeline = List.copyOf(timeline);
  }

  /** Sums up one vehicle's observations, which are in order of time. */
  static Passage of(int track, List<Observation> observations) {
    List<Run> runs = new ArrayList<>();
    for (Observation seen : observations) {
      int last = runs.size() - 1;
      if (last >= 0 && runs.get(last).outcome() == seen.outcome()) {
        Run run = runs.get(last);
        runs.set(last, new Run(run.outcome(), run.firstFrame(), seen.frame(), run.frames() + 1));
      } else {
        runs.add(new Run(seen.outcome(), seen.frame(), seen.frame(), 1));
      }
    }
    return new Passage(track, runs);
  }

  public Tally tally() {
    return timeline.stream()
        .map(run -> Tally.of(run.outcome(), run.frames()))
        .reduce(Tally.EMPTY, Tally::plus);
  }

  /** Whether it was switched in more than half of its frames. */
  public boolean mostlySwitched() {
    Tally tally = tally();
    return 2 * tally.count(Metric.SWITCHED) > tally.cars();
  }

  /** The longest unbroken run of switched frames, double detections included. */
  public Streak longestRun(double frameRate) {
    Streak longest = Streak.NONE;
    int frames = 0;
    int start = 0;
    for (Run run : timeline) {
      start = frames == 0 ? run.firstFrame() : start;
      frames = run.outcome().isSwitched() ? frames + run.frames() : 0;
      if (frames > longest.frames()) {
        longest =
            new Streak(frames, Math.rint(100 * (run.lastFrame() - start + 1) / frameRate) / 100);
      }
    }
    return longest;
  }
}
