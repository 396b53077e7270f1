package dev.hoodwink.bench;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Split;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * {@code LibrarySpeed MODEL PART VIDEO...}: seconds for each entry point on each video, in one JVM.
 */
public final class LibrarySpeed {
  private static final int STEPS = 300;

  private LibrarySpeed() {}

  public static void main(String[] arguments) {
    Scene scene = Scene.of(Part.named(arguments[1]));
    for (String video : List.of(arguments).subList(2, arguments.length)) {
      try (Detector detector =
          timed("Detectors.open", () -> Detectors.open(Path.of(arguments[0])))) {
        Footage footage = timed("Footage.open", () -> Footage.open(Path.of(video)));
        Split split = footage.split();
        timed("Footage.frames", () -> footage.frames().mapToInt(Frame::index).max());
        Patch patch =
            timed(
                "Attack.train",
                () -> Attack.on(detector).in(scene).steps(STEPS).train(split.training()));
        timed(
            "Evaluator.score",
            () -> Evaluator.of(detector).in(scene).score(patch, split.heldOut()));
        Profile profile = timed("Profile.learn", () -> Profile.learn(detector, split.training()));
        timed(
            "Guard.scan",
            () ->
                Guard.of(detector, profile)
                    .scan(footage.frames())
                    .mapToInt(seen -> seen.detections().size())
                    .sum());
      }
    }
  }

  private static <T> T timed(String name, Supplier<T> work) {
    long start = System.nanoTime();
    T result = work.get();
    System.out.println(
        Json.line(Map.of("name", name, "seconds", (System.nanoTime() - start) / 1e9)));
    return result;
  }
}
