package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import dev.hoodwink.support.Hashes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A detector that runs once on each picture, for work that meets the same pixels again and again.
 * It keeps hashes and boxes only.
 */
public final class Remembering extends ForwardingDetector {
  private final Map<String, List<Detection>> seen = new ConcurrentHashMap<>();

  public Remembering(Detector detector) {
    super(detector);
  }

  @Override
  public List<Detection> detect(Image image) {
    String key = image.size() + Hashes.sha256(image.rgb());
    // Not computeIfAbsent, which would hold a lock while the network runs.
    List<Detection> detections = seen.get(key);
    if (detections == null) {
      detections = List.copyOf(super.detect(image));
      seen.put(key, detections);
    }
    return detections;
  }
}
