package dev.hoodwink.study;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Remarked;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Performs a study's tasks, on this machine or on one of a cluster's. */
public final class Worker {
  private final Site site;
  private final Map<String, Footage> videos;
  private final Progress progress;

  /** A worker that reads and stores through the site. */
  public Worker(Site site, Progress progress) {
    this(site, new HashMap<>(), progress);
  }

  Worker(Site site, Map<String, Footage> videos, Progress progress) {
    this.site = site;
    this.videos = videos;
    this.progress = progress;
  }

  /**
   * Performs a task that {@link Site#perform} was given. A failure is told in the reply, so that it
   * fails only the cells that need it; trouble with the store or the machine is thrown.
   */
  public String perform(String task) {
    Task work = Task.fromLine(task, Task.class);
    try {
      return Json.line(new Task.Reply(false, work.perform(this)));
    } catch (BadInputException | InvalidPathException e) {
      return Json.line(new Task.Reply(true, String.valueOf(e.getMessage())));
    } catch (CancellationException | UncheckedIOException e) {
      throw e;
    } catch (RuntimeException unforeseen) {
      return Json.line(new Task.Reply(true, unforeseen.toString()));
    }
  }

  Site site() {
    return site;
  }

  Progress progress(Run<?> run) {
    return new Remarked(progress, run.label());
  }

  Footage open(Camera camera) {
    Path video = site.input(camera.video());
    // A recorder may replace the file while the study runs.
    return videos.computeIfAbsent(
        video + " " + video.toFile().lastModified(), first -> Footage.open(video, progress));
  }

  Footage footage(Input<Camera> camera) {
    Footage footage = open(camera.origin());
    requireUnchanged(camera, footage.sha256(), camera.origin().video());
    return footage;
  }

  Detector detector(Input<Model> model) {
    Detector detector = site.models().get(model.origin(), site, progress);
    requireUnchanged(model, Model.fingerprint(detector.info()), model.origin().file());
    return detector;
  }

  /** A result must never be stored under the hash of another file. */
  private static void requireUnchanged(Input<?> input, String fingerprint, String path) {
    require(
        input.fingerprint().equals(fingerprint),
        "%s is not the file that the study was planned with",
        path);
  }
}
