package dev.hoodwink.bench;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.detector.Remembering;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.evaluation.Metric;
import dev.hoodwink.evaluation.Passage;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.Baseline;
import dev.hoodwink.guard.CleanCost;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * {@code GuardTable MODEL VIDEO [PATCH]...}: one camera's rows in docs/guard.md. The profile is of
 * the training frames. Patches are scored on the last quarter, and the cost on the whole clip. The
 * baselines meet the first patch.
 */
public final class GuardTable {

  private GuardTable() {}

  public static void main(String[] arguments) {
    Footage whole = Footage.open(Path.of(arguments[1]));
    try (Detector model = Detectors.open(Path.of(arguments[0]))) {
      Detector detector =
          new Remembering(model instanceof GraphDetector graph ? graph.quick() : model);
      Profile profile = Profile.learn(detector, whole.split().training());
      Guard guard = Guard.of(detector, profile);
      cost("bus protected", guard, whole);
      cost("bus, no profile", Guard.of(detector, Roles.STANDARD), whole);
      cost("truck protected", guard.with(Roles.of("car", "truck")), whole);
      for (String file : List.of(arguments).subList(2, arguments.length)) {
        Survey survey = Evaluator.of(detector).survey(whole.split().heldOut().consecutive());
        Patch patch = PatchFile.read(Path.of(file));

        System.out.println(Path.of(file).getFileName());
        score("unguarded", detector, patch, survey);
        score("guarded", Guard.of(detector, profile), patch, survey);
        score("no profile", Guard.of(detector, Roles.STANDARD), patch, survey);
        score("inflated", Guard.of(new Inflating(detector), profile), patch, survey);
        for (Baseline baseline : file.equals(arguments[2]) ? Baseline.values() : new Baseline[0]) {
          score(baseline.name(), baseline.around(detector), patch, survey);
        }
      }
    }
  }

  private static void cost(String name, Guard guard, Footage clip) {
    System.out.println(name + " " + Json.line(CleanCost.of(guard, clip, Progress.NONE)));
  }

  private static void score(String name, Detector detector, Patch patch, Survey survey) {
    Evaluation result =
        Evaluator.of(detector)
            .under(Conditions.DIGITAL.withWholePassage(true))
            .score(patch, survey);
    List<Passage> vehicles = result.clips().get(0).passages();
    System.out.printf(
        Locale.ROOT,
        "  %-10s of %d boxes: bus %.1f%%, car %.1f%%; of %d vehicles: mostly a bus %d, ever %d%n",
        name,
        result.cars(),
        result.switched(),
        result.reportedAsSource(),
        vehicles.size(),
        vehicles.stream().filter(Passage::mostlySwitched).count(),
        vehicles.stream().filter(one -> one.tally().count(Metric.SWITCHED) > 0).count());
  }
}
