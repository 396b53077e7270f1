package dev.hoodwink.report;

import dev.hoodwink.evaluation.Clip;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.evaluation.Outcome;
import dev.hoodwink.evaluation.Passage;
import java.util.ArrayList;
import java.util.List;

/**
 * One vehicle's labels over its passage. Lengths count scored frames.
 *
 * @param start when it was first scored, such as 1:02
 * @param longestRun its longest unbroken switch, in seconds
 */
public record Timeline(
    int track, String start, double switched, double longestRun, int frames, List<Span> spans) {
  /** A page shows more vehicles than this only on request. */
  public static final int MOST_UNFOLDED = 40;

  /** Frames in a row with one outcome; {@code kind} is the style sheet's class for it. */
  public record Span(int from, int length, String kind) {}

  public static List<Timeline> of(Clip clip) {
    return clip.passages().stream().map(passage -> of(passage, clip.frameRate())).toList();
  }

  private static Timeline of(Passage passage, double frameRate) {
    List<Span> spans = new ArrayList<>();
    int frames = 0;
    for (Passage.Run run : passage.timeline()) {
      spans.add(new Span(frames, run.frames(), kind(run.outcome())));
      frames += run.frames();
    }
    return new Timeline(
        passage.track(),
        Figures.clock((long) (passage.timeline().get(0).firstFrame() / frameRate)),
        passage.tally().percent(Metric.SWITCHED),
        passage.longestRun(frameRate).seconds(),
        frames,
        spans);
  }

  private static String kind(Outcome outcome) {
    return switch (outcome) {
      case CLEAN_SWITCH -> "switched";
      case DOUBLE -> "double";
      case SOURCE -> "kept";
      case OTHER_CLASS -> "other";
      case HIDDEN -> "hidden";
    };
  }
}
