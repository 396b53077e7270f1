package dev.hoodwink.study;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.support.StoredFormat;
import java.util.List;

/**
 * Finds the clean detections that all scores of one camera and model share.
 *
 * @param whole whether all of the video is scored, and not its held-out frames alone
 * @param consecutive whether the held-out frames include those between them
 */
record DetectionRun(
    Input<Camera> camera, Input<Model> model, boolean whole, boolean consecutive, int mostFrames)
    implements Run<CleanDetections>, Stored.AsJson<CleanDetections> {

  /** The frames that are scored. */
  Footage frames(Worker worker) {
    Footage video = worker.footage(camera);
    Footage offered = whole ? video : video.split().heldOut();
    return Sampling.forScoring(consecutive ? offered.consecutive() : offered, mostFrames);
  }

  @Override
  public String label() {
    return "detections of " + model.origin().name() + " on " + camera.origin().name();
  }

  @Override
  public List<Run<?>> needs() {
    return List.of();
  }

  @Override
  public CleanDetections compute(Worker worker) {
    return CleanDetections.none()
        .completed(worker.detector(model), frames(worker), worker.progress(this));
  }

  @Override
  public String pattern() {
    return "detections-*.json";
  }

  @Override
  public StoredFormat<CleanDetections> format() {
    return CleanDetections.FORMAT;
  }
}
