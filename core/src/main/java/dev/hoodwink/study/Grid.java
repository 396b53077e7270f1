package dev.hoodwink.study;

import dev.hoodwink.guard.Roles;
import dev.hoodwink.placement.Part;
import dev.hoodwink.study.Experiment.Condition;
import dev.hoodwink.study.Experiment.Defence;
import dev.hoodwink.study.Experiment.Ensemble;
import dev.hoodwink.study.Experiment.Method;
import dev.hoodwink.study.Experiment.Transfer;
import dev.hoodwink.support.Choices;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells one experiment out as cells, each with the run that scores it. */
record Grid(StudyFile study, Experiment experiment) {
  /** What one patch is trained on. */
  private record Origin(Camera camera, Ensemble ensemble, Method method) {}

  /** What a patch shares with its control. */
  private record Setting(
      String target, Optional<Part> part, long seed, Defence guard, Condition condition) {}

  /** How many cells there are, without the controls. */
  double size() {
    double models =
        experiment.ensembles().stream()
            .mapToDouble(ensemble -> testedModels(ensemble).size())
            .sum();
    double cameras =
        experiment.cameras().stream()
            .filter(Camera::train)
            .mapToDouble(camera -> testedCameras(camera).size())
            .sum();
    return Stream.of(
            experiment.methods(),
            experiment.targets(),
            experiment.parts(),
            experiment.seeds(),
            experiment.guards(),
            experiment.conditions())
        .mapToDouble(List::size)
        .reduce(models * cameras, (product, length) -> product * length);
  }

  Map<Position, ScoreRun> cells(Inputs inputs) {
    Map<Position, ScoreRun> cells = new LinkedHashMap<>();
    List<Setting> settings = settings();
    for (Origin origin : origins()) {
      for (Camera camera : testedCameras(origin.camera)) {
        for (Model model : testedModels(origin.ensemble)) {
          for (Setting setting : settings) {
            Position position = position(origin, camera, model, setting);
            cells.computeIfAbsent(
                position.control(), first -> score(null, camera, model, setting, inputs));
            cells.put(
                position, score(patch(origin, setting, inputs), camera, model, setting, inputs));
          }
        }
      }
    }
    return cells;
  }

  private List<Origin> origins() {
    List<Origin> origins = new ArrayList<>();
    for (Camera camera : experiment.cameras().stream().filter(Camera::train).toList()) {
      for (Ensemble ensemble : experiment.ensembles()) {
        experiment.methods().forEach(method -> origins.add(new Origin(camera, ensemble, method)));
      }
    }
    return origins;
  }

  private List<Setting> settings() {
    List<Setting> settings = new ArrayList<>();
    for (String target : experiment.targets()) {
      for (Optional<Part> part : experiment.parts()) {
        for (Defence guard : experiment.guards()) {
          for (Condition condition : experiment.conditions()) {
            experiment
                .seeds()
                .forEach(seed -> settings.add(new Setting(target, part, seed, guard, condition)));
          }
        }
      }
    }
    return settings;
  }

  private List<Camera> testedCameras(Camera trained) {
    return experiment.transfer().contains(Transfer.CAMERAS)
        ? experiment.cameras()
        : List.of(trained);
  }

  private Collection<Model> testedModels(Ensemble trained) {
    return experiment.transfer().contains(Transfer.MODELS)
        ? study.models.keySet()
        : trained.models();
  }

  private Position position(Origin origin, Camera camera, Model model, Setting setting) {
    return new Position(
        experiment.name(),
        origin.camera.name(),
        origin.ensemble.name(),
        origin.method.name(),
        setting.target,
        setting.seed,
        camera.name(),
        model.name(),
        camera.sceneWith(setting.part).part().toString(),
        Choices.word(setting.guard.name()),
        Choices.word(setting.condition.name()));
  }

  private PatchRun patch(Origin origin, Setting setting, Inputs inputs) {
    Input<Camera> camera = inputs.of(origin.camera);
    List<Input<Model>> models = origin.ensemble.models().stream().map(inputs::of).toList();
    return new PatchRun(
        camera,
        models,
        study.source,
        setting.target,
        origin.camera.sceneWith(origin.method.part().or(setting::part)),
        origin.method.name(),
        origin.method.recipe(),
        setting.seed,
        setting.guard == Defence.ADAPTIVE
            ? new ProfileRun(camera, models.get(0), roles(setting))
            : null);
  }

  private ScoreRun score(
      @Nullable PatchRun patch, Camera camera, Model model, Setting setting, Inputs inputs) {
    boolean follows = experiment.followsVehicles();
    boolean guarded = setting.guard.isGuard();
    return new ScoreRun(
        patch,
        new DetectionRun(
            inputs.of(camera),
            inputs.of(model),
            !camera.train(),
            follows && camera.train(),
            study.mostFrames),
        roles(setting),
        camera.sceneWith(setting.part),
        setting.condition,
        follows,
        setting.seed,
        guarded ? Defence.GUARD : setting.guard,
        guarded && camera.train()
            ? new ProfileRun(inputs.of(camera), inputs.of(model), roles(setting))
            : null);
  }

  private Roles roles(Setting setting) {
    return Roles.of(study.source, setting.target);
  }
}
