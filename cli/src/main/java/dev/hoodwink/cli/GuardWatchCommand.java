package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.LiveStream;
import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.guard.Alert;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.guard.Ruling;
import dev.hoodwink.guard.Watched;
import dev.hoodwink.report.Annotator;
import dev.hoodwink.report.Figures;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Progress;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "watch",
    description = "Correct labels and raise alerts, on a recording or a live stream.",
    footer = "  hoodwink guard watch rtsp://camera.example/main --profile profile.json --json")
final class GuardWatchCommand extends Subcommand {
  private static final long POLL_MILLIS = 200;

  /** More than are ever in view, so that each vehicle is announced once and memory stays flat. */
  private static final int REMEMBERED_ALERTS = 1000;

  @Parameters(
      paramLabel = "VIDEO",
      description = "A video, a folder of frames, or the address of a live stream.")
  String video;

  @Option(
      names = "--profile",
      paramLabel = "FILE",
      description = "From guard learn. Without one, sizes are learned as traffic passes.")
  @Nullable Path profileFile;

  @Mixin ModelOption model;
  @Mixin RoleOptions roles;

  @Option(
      names = "--json",
      description =
          "Print a JSON line for each detection: frame, label, score, box, raw_label, track,"
              + " alert, evidence.")
  boolean json;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Write the video with the corrected labels drawn in.")
  @Nullable Path out;

  @Option(
      names = "--retry",
      paramLabel = "SECONDS",
      description = "How long to try a lost stream again (default: ${DEFAULT-VALUE}).")
  int retry = (int) LiveStream.DEFAULT_RETRY.toSeconds();

  private final Set<Integer> announced = new LinkedHashSet<>();
  private long framesSeen;
  private long alerts;
  private @Nullable Destination destination;
  private @Nullable UncheckedIOException loss;

  @Override
  public Integer call() {
    require(retry >= 0, "--retry must be 0 or more");
    Profile profile = profileFile == null ? null : Profile.read(profileFile);
    boolean live = LiveStream.isAddress(video);
    if (out != null) {
      VideoWriter.requireSupported(out);
      List<Path> inputs = new ArrayList<>(model.files(progress()));
      inputs.addAll(live ? List.of() : List.of(Path.of(video)));
      inputs.addAll(Stream.ofNullable(profileFile).toList());
      destination = destination(out, inputs);
    }
    try (Detector detector = model.open(progress())) {
      Guard guard =
          profile == null
              ? Guard.of(detector, roles.over(Roles.STANDARD))
              : Guard.of(detector, profile).with(roles.over(profile.roles()));
      if (live) {
        watchLive(guard.progress(progress()));
      } else {
        watchRecording(guard.progress(progress()));
      }
    }
    if (!json) {
      print("%s in %s", Figures.count(alerts, "alert"), Figures.count(framesSeen, "frame"));
    }
    if (loss != null) {
      throw loss;
    }
    return ExitCode.DONE;
  }

  private void watchRecording(Guard guard) {
    Footage footage = Footage.open(Path.of(video), progress());
    try (Progress.Stage stage = progress().begin("Watching", footage.frameCount());
        Stream<Watched> frames = guard.watch(footage.frames(), footage.frameRate())) {
      consume(frames.peek(frame -> stage.update(framesSeen + 1, "")), footage.frameRate());
    }
  }

  /** Ctrl-C and a lost stream both end the frames, so the video is finished and kept. */
  private void watchLive(Guard guard) {
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    try (LiveStream stream = LiveStream.open(video, Duration.ofSeconds(retry), progress());
        Stream<Watched> frames = guard.watchLive(untilLost(stream.frames()), stream.frameRate())) {
      progress().note("Watching " + stream.name() + " at " + stream.size() + "; Ctrl-C stops");
      Runnable hangUp =
          () -> {
            if (interrupted()) {
              stream.close();
            }
          };
      Future<?> _ = timer.scheduleWithFixedDelay(hangUp, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
      consume(frames, stream.frameRate());
    } finally {
      timer.shutdownNow();
    }
  }

  private Stream<Frame> untilLost(Stream<Frame> frames) {
    Iterator<Frame> rest = frames.iterator();
    Supplier<Optional<Frame>> next =
        () -> {
          try {
            return rest.hasNext() ? Optional.of(rest.next()) : Optional.empty();
          } catch (UncheckedIOException e) {
            loss = e;
            return Optional.empty();
          }
        };
    return Stream.generate(next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
  }

  private void consume(Stream<Watched> frames, double frameRate) {
    Path file = out;
    if (destination == null || file == null) {
      frames.forEachOrdered(this::report);
    } else {
      Stream<Image> images = frames.peek(this::report).map(GuardWatchCommand::annotated);
      destination.write(() -> VideoWriter.write(file, frameRate, images));
    }
  }

  private void report(Watched watched) {
    framesSeen++;
    int frame = watched.frame().index();
    for (Ruling ruling : watched.rulings()) {
      Alert alert = ruling.alert();
      if (json) {
        println(line(frame, ruling).toString());
      } else if (alert != null && isFirstAlert(ruling.track())) {
        print(
            "frame %-6d track %-5d %s corrected to %s: %s",
            frame,
            ruling.track(),
            ruling.raw().label(),
            ruling.corrected().label(),
            alert.reason());
      }
    }
  }

  private boolean isFirstAlert(int track) {
    if (!announced.add(track)) {
      return false;
    }
    if (++alerts > REMEMBERED_ALERTS) {
      announced.remove(announced.iterator().next());
    }
    return true;
  }

  private static ObjectNode line(int frame, Ruling ruling) {
    Alert alert = ruling.alert();
    return DetectionLines.json(frame, ruling.corrected())
        .put("raw_label", ruling.raw().label())
        .put("track", ruling.track())
        .put("alert", alert == null ? null : alert.reason())
        .set("evidence", Json.MAPPER.valueToTree(alert == null ? List.of() : alert.evidence()));
  }

  private static Image annotated(Watched watched) {
    return Annotator.draw(
        watched.frame().image(),
        watched.rulings().stream()
            .sorted(Comparator.comparing(ruling -> ruling.alert() == null))
            .map(GuardWatchCommand::mark)
            .toList());
  }

  private static Annotator.Mark mark(Ruling ruling) {
    Detection shown = ruling.corrected();
    return ruling.alert() == null
        ? new Annotator.Mark(shown.box(), shown.label() + " " + ruling.track(), Annotator.USUAL)
        : new Annotator.Mark(
            shown.box(),
            shown.label() + " " + ruling.track() + ", not " + ruling.raw().label(),
            Annotator.ALARM);
  }
}
