package dev.hoodwink.guard;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.support.Lists;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Collects the footprints of ordinary vehicles for a {@link Profile}. */
final class Learning {
  /** Neighbouring frames say the same about sizes, and tracks still hold at this rate. */
  private static final double FRAMES_A_SECOND = 10;

  private Learning() {}

  static Profile run(
      Detector detector, Footage clean, Roles wanted, int mostFrames, Progress progress) {
    Roles roles = wanted.spelledBy(detector.info().classes());
    Footage sample = Sampling.forScoring(thinned(clean, mostFrames), mostFrames);
    Traffic traffic = new Traffic(roles, sample.size(), sample.frameRate());
    List<List<Footprint>> vehicles = new ArrayList<>();
    int frames = 0;
    boolean anySource = false;
    try (Progress.Stage stage = progress.begin("Learning the traffic", sample.frameCount());
        Stream<Detected> scan = detector.scan(sample.frames())) {
      for (Iterator<Detected> rest = scan.iterator(); rest.hasNext(); ) {
        Detected seen = rest.next();
        anySource |= seen.detections().stream().anyMatch(roles::isSource);
        traffic.follow(seen, gone -> gone.ordinaryPath().ifPresent(vehicles::add));
        stage.update(++frames, "");
      }
    }
    traffic.present().forEach(last -> last.ordinaryPath().ifPresent(vehicles::add));
    require(
        anySource,
        "cannot learn from %s: the model sees no %s in it; use footage with traffic",
        clean.name(),
        roles.source());
    if (vehicles.size() < SizeMap.ENOUGH_VEHICLES) {
      progress.note(
          "The footage shows few vehicles, so size will count for little until the guard has seen"
              + " more");
    }

    return new Profile(
        detector.info().name(),
        detector.info().sha256(),
        clean.size(),
        clean.frameRate(),
        frames,
        roles,
        Lists.spread(vehicles, SizeMap.MOST_VEHICLES));
  }

  private static Footage thinned(Footage footage, int mostFrames) {
    int count = footage.frameCount();
    int step = count <= mostFrames ? 1 : (int) Math.round(footage.frameRate() / FRAMES_A_SECOND);
    return footage.select(
        IntStream.range(0, count).filter(i -> i % Math.max(1, step) == 0).toArray());
  }
}
