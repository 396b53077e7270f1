package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.LiveStream;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Destination;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "learn",
    description =
        "Learn a camera's normal traffic from footage without patches. It needs no labels.",
    footer = "  hoodwink guard learn junction.mp4 --model yolov5s.pt --out profile.json")
final class GuardLearnCommand extends Subcommand {
  @Parameters(paramLabel = "VIDEO", description = "A video or a folder of frames.")
  String video;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The profile to write (default: ${DEFAULT-VALUE}).")
  Path out = Path.of("profile.json");

  @Mixin ModelOption model;
  @Mixin RoleOptions roles;

  @Mixin TrainingFramesOption frames;

  @Option(
      names = "--max-frames",
      paramLabel = "N",
      description = "Sample longer footage down to this many frames (default: ${DEFAULT-VALUE}).")
  int mostFrames = Profile.DEFAULT_FRAMES;

  @Override
  public Integer call() {
    require(
        !LiveStream.isAddress(video),
        "guard learn reads a recording; guard watch without a profile learns from a live stream");
    require(mostFrames > 0, "--max-frames must be at least 1");
    Roles wanted = roles.over(Roles.STANDARD);
    Footage footage = frames.open(Path.of(video), progress());
    Destination destination =
        destination(out, concat(List.of(footage.path()), model.files(progress())));
    try (Detector detector = model.open(progress())) {
      Profile profile = Profile.learn(detector, footage, wanted, mostFrames, progress());
      destination.write(() -> profile.write(out));
      print(
          "%s: the sizes of %s in %s",
          out,
          Figures.count(profile.vehicles().size(), "vehicle"),
          Figures.count(profile.frames(), "frame"));
    }
    return ExitCode.DONE;
  }
}
