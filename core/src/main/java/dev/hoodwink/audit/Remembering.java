package dev.hoodwink.audit;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.footage.Image;
import dev.hoodwink.support.Hashes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A detector that runs once on each picture. The surveys, the guard's clean pass and the runs with
 * and without the guard meet the same pixels again and again. It keeps hashes and boxes only.
 */
final class Remembering implements Detector {
  private final Detector detector;
  private final Map<String, List<Detection>> seen = new ConcurrentHashMap<>();

  Remembering(Detector detector) {
    this.detector = detector;
  }

  @Override
  public ModelInfo info() {
    return detector.info();
  }

  @Override
  public List<Detection> detect(Image image) {
    String key = image.size() + Hashes.sha256(image.rgb());
    // Not computeIfAbsent, which would hold a lock while the network runs.
    List<Detection> detections = seen.get(key);
    if (detections == null) {
      detections = List.copyOf(detector.detect(image));
      seen.put(key, detections);
    }
    return detections;
  }

  @Override
  public List<List<Detection>> detectInWindows(List<Image> windows) {
    return detector.detectInWindows(windows);
  }

  /** Leaves the wrapped detector open. */
  @Override
  public void close() {}
}
