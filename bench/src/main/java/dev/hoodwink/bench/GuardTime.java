package dev.hoodwink.bench;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.ForwardingDetector;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Watched;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.support.Json;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code GuardTime MODEL VIDEO PATCH FRAMES}: the CPU time that the guard adds to detection, on the
 * clip's last frames, clean and patched. The two alternate frame by frame on one thread, so a busy
 * machine slows both alike.
 */
public final class GuardTime extends ForwardingDetector {
  private static final int WARM_UP_FRAMES = 60;

  private long detecting;

  private GuardTime(Detector detector) {
    super(detector);
  }

  public static void main(String[] arguments) {
    Footage whole = Footage.open(Path.of(arguments[1]));
    int first = Math.max(0, whole.frameCount() - Integer.parseInt(arguments[3]));
    Footage footage = whole.select(IntStream.range(first, whole.frameCount()).toArray());
    Patch patch = PatchFile.read(Path.of(arguments[2]));
    try (Detector detector = Detectors.open(Path.of(arguments[0]))) {
      Detector quick = detector instanceof GraphDetector graph ? graph.quick() : detector;
      Profile profile = Profile.learn(quick, whole.split().training());
      Evaluator evaluator = Evaluator.of(quick).under(Conditions.DIGITAL.withWholePassage(true));
      List<Frame> patched = evaluator.patched(patch, evaluator.survey(footage)).toList();
      GuardTime timed = new GuardTime(detector);
      timed.measure(profile, patched.subList(0, Math.min(patched.size(), WARM_UP_FRAMES)));
      Map<String, Added> added = new LinkedHashMap<>();
      added.put("patched", timed.measure(profile, patched));
      added.put("clean", timed.measure(profile, footage.frames().toList()));
      System.out.println(Json.line(added));
    }
  }

  private record Added(double percent, int looks, int frames) {}

  private Added measure(Profile profile, List<Frame> frames) {
    detecting = 0;
    long start = cpu();
    int looks =
        Guard.of(this, profile)
            .watch(frames.stream(), profile.frameRate())
            .mapToInt(Watched::looks)
            .sum();
    return new Added(
        Math.rint(1000.0 * (cpu() - start - detecting) / detecting) / 10, looks, frames.size());
  }

  private static long cpu() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  @Override
  public Stream<Detected> scan(Stream<Frame> frames) {
    return frames.map(frame -> {
      long start = cpu();
      List<Detection> found = detect(frame.image());
      detecting += cpu() - start;
      return new Detected(frame, found);
    });
  }
}
