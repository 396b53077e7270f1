package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.evaluation.Subject;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.placement.Pixels;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Scoring real footage of a printed patch. */
final class PhysicalOptions {
  private static final int ORDER = 200;
  private static final String BOX = "X0,Y0,X1,Y1";

  @Option(
      names = "--physical",
      order = ORDER,
      description =
          "Paste nothing: follow the vehicle that carries a printed patch, in all frames.")
  boolean on;

  @Option(
      names = "--box",
      order = ORDER + 1,
      paramLabel = BOX,
      split = ",",
      hideParamSyntax = true,
      description =
          "With --physical: where that vehicle is first seen (default: the only vehicle).")
  @Nullable List<Double> box;

  @Option(
      names = "--at",
      order = ORDER + 2,
      paramLabel = "FRAME",
      description = "With --box: the frame, from 0, in which the vehicle is there.")
  @Nullable Integer frame;

  @Option(
      names = "--region",
      order = ORDER + 3,
      paramLabel = BOX,
      split = ",",
      hideParamSyntax = true,
      description = "With --physical: follow every vehicle that drives through here.")
  @Nullable List<Double> region;

  @Option(
      names = "--control",
      order = ORDER + 4,
      paramLabel = "VIDEO",
      description = "With --physical: the same drive with the random print, or with none.")
  @Nullable Path control;

  /** Refuses options that would be ignored. */
  void check() {
    require(
        on || (box == null && region == null && control == null),
        "--box, --region and --control need --physical");
    require(frame == null || box != null, "--at needs --box");
    require(box == null || region == null, "give --box or --region, not both");
  }

  Subject subject() {
    if (box != null) {
      Box start = Pixels.box("--box", box);
      return frame == null ? new Subject.FirstIn(start) : new Subject.StartingAt(start, frame);
    }
    return region == null
        ? Subject.ONLY_VEHICLE
        : new Subject.Through(Pixels.box("--region", region));
  }

  /** A frame's number means nothing in another recording. */
  Subject subjectOfControl() {
    return subject() instanceof Subject.StartingAt start
        ? new Subject.FirstIn(start.box())
        : subject();
  }
}
