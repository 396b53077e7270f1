package dev.hoodwink.study;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ForwardingDetector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.StoredFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one model found in some unpatched frames of one video, by the index of the frame. */
record CleanDetections(SortedMap<Integer, List<Detection>> frames) {
  static final StoredFormat<CleanDetections> FORMAT =
      new StoredFormat<>("hoodwink-detections", 1, CleanDetections.class);

  static CleanDetections none() {
    return new CleanDetections(new TreeMap<>());
  }

  /** These and the detections in those frames of the footage that these lack. */
  CleanDetections completed(Detector detector, Footage footage, Progress progress) {
    int[] indices = footage.indices().toArray();
    Footage missing =
        footage.select(
            IntStream.range(0, indices.length)
                .filter(at -> !frames.containsKey(indices[at]))
                .toArray());
    if (missing.frameCount() == 0) {
      return this;
    }
    SortedMap<Integer, List<Detection>> all = new TreeMap<>(frames);
    try (Progress.Stage stage = progress.begin("Detecting in clean frames", missing.frameCount());
        Stream<Detected> scan = detector.scan(missing.frames())) {
      scan.forEachOrdered(seen -> {
        all.put(seen.frame().index(), seen.detections());
        stage.update(all.size() - frames.size(), "");
      });
    }
    return new CleanDetections(all);
  }

  /** A detector that answers a scan of the same video from memory. */
  Detector replaying(Detector detector) {
    return new ForwardingDetector(detector) {

      @Override
      public Stream<Detected> scan(Stream<Frame> scanned) {
        // Another machine's decoder may recover a damaged frame that the first left out.
        return scanned.map(
            frame -> new Detected(frame, frames.getOrDefault(frame.index(), List.of())));
      }
    };
  }
}
