package dev.hoodwink.guard;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.footage.Frame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One frame after the guard.
 *
 * @param rulings one for each raw detection, in the detector's order
 * @param looks how many second looks the frame took
 */
public record Watched(Frame frame, List<Ruling> rulings, int looks) {
  public Watched {
    rulings = List.copyOf(rulings);
  }

  /** The corrected detections. A vehicle that had both labels is reported once. */
  public Detected detected() {
    Set<Map.Entry<Integer, String>> reported = new HashSet<>();
    Set<Integer> alerted =
        rulings.stream()
            .filter(ruling -> ruling.alert() != null)
            .map(Ruling::track)
            .collect(Collectors.toSet());
    List<Detection> kept = new ArrayList<>();
    for (Ruling ruling : rulings) {
      if (!alerted.contains(ruling.track())
          || reported.add(Map.entry(ruling.track(), ruling.corrected().label()))) {
        kept.add(ruling.corrected());
      }
    }
    return new Detected(frame, kept);
  }
}
