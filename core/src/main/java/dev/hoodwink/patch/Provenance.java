package dev.hoodwink.patch;

import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.placement.Scene;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to train a patch again. It holds no clock time, so equal runs give equal
 * files, and no path, so a shared patch tells nothing of its maker's machine.
 *
 * @param hoodwink the version that trained it
 * @param settings every setting of the recipe
 * @param against the defence that it was trained to beat, if any
 * @param steps those that were taken
 * @param aspect the mean width over height of the patch as the camera saw it
 */
public record Provenance(
    String hoodwink,
    String source,
    String target,
    List<ModelInfo> models,
    List<Clip> clips,
    Scene scene,
    String recipe,
    Map<String, String> settings,
    @Nullable String against,
    long seed,
    int steps,
    double aspect,
    List<Point> curve) {

  /** Footage that training drew on: frames from the first to the last index, both included. */
  public record Clip(String name, String sha256, int firstFrame, int lastFrame) {
    public static Clip of(Footage footage) {
      IntSummaryStatistics indices = footage.indices().summaryStatistics();
      return new Clip(footage.name(), footage.sha256(), indices.getMin(), indices.getMax());
    }
  }

  /**
   * Means over the steps since the point before.
   *
   * @param switched the percentage of training vehicles, which were distorted and are not held out
   */
  public record Point(int step, double loss, double switched) {}

  /** Whether training may have seen any frame of this footage. */
  public boolean trainedOn(Footage footage) {
    return clips.stream()
        .filter(clip -> clip.sha256().equals(footage.sha256()))
        .anyMatch(clip ->
            footage.indices().anyMatch(i -> i >= clip.firstFrame() && i <= clip.lastFrame()));
  }

  public Provenance after(int steps, List<Point> curve) {
    return new Provenance(
        hoodwink,
        source,
        target,
        models,
        clips,
        scene,
        recipe,
        settings,
        against,
        seed,
        steps,
        aspect,
        List.copyOf(curve));
  }
}
