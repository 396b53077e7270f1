package dev.hoodwink.study;

import static java.util.Objects.requireNonNull;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A study's models and videos, checked and fingerprinted. */
final class Inputs {
  final Map<Model, ModelInfo> models = new LinkedHashMap<>();

  /** Why each video that cannot be read cannot. */
  final Map<Camera, String> unreadable = new LinkedHashMap<>();

  private final Map<Model, String> fingerprints = new HashMap<>();
  private final Map<Camera, String> hashes = new HashMap<>();

  /**
   * Opens every model and video.
   *
   * @throws BadInputException with its line, if a model cannot do what the study asks, or if no
   *     video can be read
   */
  Inputs(StudyFile study, Site site, Progress progress) {
    Set<Model> trained =
        study.experiments.keySet().stream()
            .flatMap(experiment -> experiment.ensembles().stream())
            .flatMap(ensemble -> ensemble.models().stream())
            .collect(Collectors.toSet());
    inspect(study, site);
    study.models.forEach((model, entry) -> {
      Detector detector = entry.blaming(() -> site.models().get(model, site, progress));
      if (trained.contains(model)) {
        requireGradients(detector, entry);
      }
      study.classes.forEach((name, where) -> requireClass(model, detector, name, where));
      models.put(model, detector.info());
      fingerprints.put(model, Model.fingerprint(detector.info()));
    });
  }

  Input<Model> of(Model model) {
    return new Input<>(model, requireNonNull(fingerprints.get(model)));
  }

  /** An unreadable video has no hash, and stands for itself. */
  Input<Camera> of(Camera camera) {
    return new Input<>(camera, hashes.getOrDefault(camera, "unreadable " + camera.name()));
  }

  private void inspect(StudyFile study, Site site) {
    List<Camera> cameras = List.copyOf(study.cameras.keySet());
    Iterator<Task.Reply> replies =
        Task.performAll(cameras.stream().map(Task.Inspection::new).toList(), site).iterator();
    study.cameras.forEach((camera, entry) -> {
      Task.Reply reply = replies.next();
      if (reply.failed()) {
        unreadable.put(camera, entry.place() + ": " + reply.text());
      } else {
        hashes.put(camera, reply.text());
      }
    });
    if (hashes.isEmpty()) {
      throw new BadInputException(unreadable.values().iterator().next());
    }
    Set<String> trainedOn =
        cameras.stream().filter(Camera::train).map(hashes::get).collect(Collectors.toSet());
    study.cameras.forEach((camera, entry) ->
        entry.check(
            camera.train() || !trainedOn.contains(of(camera).fingerprint()),
            "another camera trains on this video, so 'train: false' would score its training frames"));
  }

  private static void requireGradients(Detector detector, Yaml entry) {
    try {
      Detectors.trainable(detector);
    } catch (BadInputException e) {
      throw entry.mistake(String.valueOf(e.getMessage()).replace("with --victim", "under victims"));
    }
  }

  private static void requireClass(Model model, Detector detector, String name, Yaml where) {
    try {
      detector.info().classes().idOf(name);
    } catch (BadInputException e) {
      throw where.mistake(model.name() + ": " + e.getMessage());
    }
  }
}
