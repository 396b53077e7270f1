package dev.hoodwink.study;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.network.Precision;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.StoredFormat;

/**
 * The clean detections that the patches of one camera and model share. The attack chooses its
 * frames as it goes, so these are no planned run: each patch adds the frames that are still
 * missing.
 *
 * @param video its hash
 * @param model its fingerprint
 */
record TrainingDetections(String video, String model, Precision precision)
    implements Stored.AsJson<CleanDetections> {

  /** A detector that knows all these frames, which it has detected now or earlier. */
  Detector replaying(Detector detector, Footage frames, Site site, Progress progress) {
    CleanDetections known = find(site).orElseGet(CleanDetections::none);
    CleanDetections all = known.completed(detector, frames, progress);
    if (all.frames().size() > known.frames().size()) {
      save(all, site);
    }
    return all.replaying(detector);
  }

  @Override
  public String pattern() {
    return "training-detections-*.json";
  }

  @Override
  public StoredFormat<CleanDetections> format() {
    return CleanDetections.FORMAT;
  }
}
