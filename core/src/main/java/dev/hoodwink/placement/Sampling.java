package dev.hoodwink.placement;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.BadInputException;
import java.util.stream.IntStream;

/**
 * Picks a bounded number of frames from long footage. They come in bursts, spread evenly: a
 * vehicle's direction shows within a burst, and each burst brings other vehicles.
 */
public final class Sampling {
  /** The most frames that {@link #forScoring(Footage)} keeps. */
  public static final int SCORED_FRAMES = 2000;

  private static final double PAIR_SECONDS = 0.13;
  private static final int SCORED_BURSTS = 20;
  private static final int SHORTEST_SCORED_BURST = 10;

  private Sampling() {}

  /** At most this many frames, in pairs a moment apart: the most vehicles for the work. */
  public static Footage of(Footage footage, int frames) {
    int gap = (int) Math.max(1, Math.round(PAIR_SECONDS * footage.frameRate()));
    return bursts(footage, frames, 2, gap);
  }

  /** As {@link #forScoring(Footage, int)} with {@link #SCORED_FRAMES}. */
  public static Footage forScoring(Footage footage) {
    return forScoring(footage, SCORED_FRAMES);
  }

  /**
   * At most this many frames, in runs long enough to follow a vehicle through much of its passage.
   * Shorter footage is returned whole.
   */
  public static Footage forScoring(Footage footage, int frames) {
    return bursts(footage, frames, Math.max(SHORTEST_SCORED_BURST, frames / SCORED_BURSTS), 1);
  }

  private static Footage bursts(Footage footage, int frames, int burst, int wantedGap) {
    BadInputException.require(
        frames > 0, "the number of frames must be at least 1, not %d", frames);
    int available = footage.frameCount();
    if (available <= frames) {
      return footage;
    }
    int length = Math.min(burst, frames);
    int count = frames / length;
    double spacing = (double) available / count;
    int gap = Math.max(1, Math.min(wantedGap, (int) spacing / length));
    double margin = (spacing - (length - 1) * gap - 1) / 2;
    return footage.select(
        IntStream.range(0, count * length)
            .map(i -> (int) (Math.floorDiv(i, length) * spacing + margin) + i % length * gap)
            .toArray());
  }
}
