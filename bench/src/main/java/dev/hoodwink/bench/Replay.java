package dev.hoodwink.bench;

import static java.util.Objects.requireNonNull;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.support.Parallel;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Detects once in each frame of one clip, at the fast precision, and replays that afterwards.
 *
 * @param inflation enlarges every bus's box about its lower edge, as no patch has managed to
 */
record Replay(Detector detector, Map<Integer, List<Detection>> seen, double inflation)
    implements Detector {
  static Replay of(Detector model) {
    Detector quick = model instanceof GraphDetector graph ? graph.quick() : model;
    return new Replay(quick, new ConcurrentHashMap<>(), 1);
  }

  Replay inflating(double factor) {
    return new Replay(detector, seen, factor);
  }

  @Override
  public Stream<Detected> scan(Stream<Frame> frames) {
    return Parallel.map(
        frames,
        frame -> {
          if (!seen.containsKey(frame.index())) {
            seen.put(frame.index(), detect(frame.image()));
          }
          return new Detected(
              frame,
              requireNonNull(seen.get(frame.index())).stream()
                  .map(found -> inflated(found, frame.image().size()))
                  .toList());
        });
  }

  private Detection inflated(Detection found, Size frame) {
    Box grown = found.box().stretched(inflation, inflation);
    Box box = grown.moved(0, found.box().y1() - grown.y1()).clipped(frame);
    return inflation > 1 && found.label().equals(StandardClasses.TARGET)
        ? new Detection(found.label(), found.score(), box)
        : found;
  }

  @Override
  public List<Detection> detect(Image image) {
    return detector.detect(image);
  }

  @Override
  public List<List<Detection>> detectInWindows(List<Image> windows) {
    return detector.detectInWindows(windows);
  }

  @Override
  public ModelInfo info() {
    return detector.info();
  }

  @Override
  public void close() {}
}
