package dev.hoodwink.study;

import dev.hoodwink.audit.Audit;
import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.DetectorOptions;
import dev.hoodwink.detector.DetectorSettings;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.study.Experiment.Condition;
import dev.hoodwink.study.Experiment.Defence;
import dev.hoodwink.study.Experiment.Ensemble;
import dev.hoodwink.study.Experiment.Method;
import dev.hoodwink.study.Experiment.Transfer;
import dev.hoodwink.study.Yaml.Fields;
import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a study file. It opens no video and no model, and keeps the line of each for later. */
final class StudyFile {
  private static final int VERSION = 1;
  private static final List<String> GRID =
      List.of(
          "cameras",
          "models",
          "recipes",
          "targets",
          "parts",
          "guards",
          "conditions",
          "seeds",
          "transfer");

  final String title;
  final String source;
  final int mostFrames;
  final Map<Camera, Yaml> cameras = new LinkedHashMap<>();
  final Map<Model, Yaml> models = new LinkedHashMap<>();
  final Map<String, Yaml> classes = new LinkedHashMap<>();
  final Map<Experiment, Yaml> experiments = new LinkedHashMap<>();

  private final Site site;
  private final Fields top;
  private final Names<Camera> cameraNames = new Names<>("camera");
  private final Names<Model> modelNames = new Names<>("model");
  private final Names<Ensemble> ensembles = new Names<>("trainable model or ensemble");
  private final Names<Method> methods;

  /**
   * Reads the site's study file.
   *
   * @throws BadInputException with the line of the first mistake
   */
  StudyFile(Site site) {
    this.site = site;
    this.top =
        Yaml.read(site.studyFile(), site.name())
            .fields(
                keys(
                    GRID,
                    "version",
                    "title",
                    "ensembles",
                    "victims",
                    "source",
                    "steps",
                    "max_frames",
                    "experiments"));
    top.find("version")
        .ifPresent(version ->
            version.check(
                version.text().equals(Integer.toString(VERSION)),
                "version is " + version.text() + ", and this Hoodwink reads version " + VERSION));
    this.title = top.find("title").map(Yaml::text).orElse(stem(site.name()));
    this.source = top.find("source").map(this::className).orElse(StandardClasses.SOURCE);
    this.mostFrames = top.find("max_frames").map(Yaml::count).orElse(Audit.SCORED_FRAMES);
    classes.putIfAbsent(source, top.whole());
    top.get("cameras").filled().forEach(this::addCamera);
    addModels();
    this.methods = Methods.read(top);
    addExperiments();
  }

  private void addCamera(Yaml entry) {
    Fields fields = entry.fieldsOr("video", List.of("name", "video", "scene", "train"));
    String video = fields.get("video").text();
    Camera camera =
        new Camera(
            fields.find("name").map(Yaml::text).orElse(stem(video)),
            video,
            fields
                .find("scene")
                .map(scene -> scene.as(file -> SceneFile.read(site.input(file))))
                .orElse(Scene.STANDARD),
            fields.find("train").map(Yaml::flag).orElse(true));
    cameraNames.add(camera.name(), camera, entry);
    cameras.put(camera, entry);
  }

  private void addModels() {
    top.find("models")
        .ifPresentOrElse(
            list -> list.filled().forEach(this::addModel),
            () ->
                addModel(
                    new Model(Detectors.DEFAULT_MODEL, Detectors.DEFAULT_MODEL, null, Map.of()),
                    top.whole()));
    models.forEach((model, entry) ->
        ensembles.add(model.name(), new Ensemble(model.name(), List.of(model)), entry));
    top.list("ensembles").forEach(this::addEnsemble);
    top.list("victims").forEach(this::addModel);
  }

  private void addModel(Yaml entry) {
    Fields fields = entry.fieldsOr("file", keys(DetectorSettings.KEYS, "name", "file", "names"));
    Map<String, String> settings = new TreeMap<>();
    for (String key : DetectorSettings.KEYS) {
      fields
          .find(key)
          .ifPresent(value -> {
            value.as(text -> DetectorSettings.apply(DetectorOptions.DEFAULT, key, text));
            settings.put(key, value.text());
          });
    }
    String file =
        fields
            .find("file")
            .or(() -> fields.find("name"))
            .orElseGet(() -> fields.get("file"))
            .text();
    addModel(
        new Model(
            fields.find("name").map(Yaml::text).orElse(stem(file)),
            file,
            fields.find("names").map(Yaml::text).orElse(null),
            settings),
        entry);
  }

  private void addModel(Model model, Yaml entry) {
    modelNames.add(model.name(), model, entry);
    models.put(model, entry);
  }

  private void addEnsemble(Yaml entry) {
    Fields fields = entry.fieldsOr("models", List.of("name", "models"));
    List<Model> members =
        fields.get("models").items().stream().map(modelNames::get).distinct().toList();
    entry.check(
        members.size() > 1,
        "an ensemble needs two models or more, as in 'ensembles: [[one, other]]'");
    String name =
        fields
            .find("name")
            .map(Yaml::text)
            .orElse(members.stream().map(Model::name).collect(Collectors.joining(" + ")));
    ensembles.add(name, new Ensemble(name, members), entry);
  }

  private void addExperiments() {
    if (top.find("experiments").isEmpty()) {
      experiments.put(experiment(title, new Fields(top.whole(), Map.of())), top.whole());
      return;
    }
    Names<Experiment> names = new Names<>("experiment");
    for (Yaml entry : top.get("experiments").filled()) {
      Fields fields = entry.fields(keys(GRID, "name"));
      Experiment experiment = experiment(fields.get("name").text(), fields);
      names.add(experiment.name(), experiment, entry);
      experiments.put(experiment, entry);
    }
  }

  private Experiment experiment(String name, Fields own) {
    Experiment experiment =
        new Experiment(
            name,
            chosen(own, "cameras", cameraNames),
            chosen(own, "models", ensembles),
            chosen(own, "recipes", methods),
            axis(own, "targets", this::target, List.of(StandardClasses.TARGET)),
            axis(
                own, "parts", part -> Optional.of(part.as(Part::named)), List.of(Optional.empty())),
            axis(own, "guards", guard -> guard.choice(Defence.class), List.of(Defence.NONE)),
            axis(
                own,
                "conditions",
                condition -> condition.choice(Condition.class),
                List.of(Condition.DIGITAL)),
            axis(own, "seeds", seed -> seed.number(0, Integer.MAX_VALUE), List.of(0L)),
            axis(
                own,
                "transfer",
                across -> across.choice(Transfer.class),
                List.of(Transfer.CAMERAS, Transfer.MODELS)));
    Yaml where = own.whole();
    experiment.targets().forEach(target -> classes.putIfAbsent(target, where));
    where.check(
        !experiment.targets().contains(source),
        "the source is '" + source + "', so name other targets");
    where.check(
        experiment.cameras().stream().anyMatch(Camera::train),
        "every camera has 'train: false', so there is no patch to score");
    where.check(
        experiment.transfer().contains(Transfer.CAMERAS)
            || experiment.cameras().stream().allMatch(Camera::train),
        "a camera with 'train: false' would not be scored, since transfer does not hold 'cameras'");
    return experiment;
  }

  private static <T> List<T> chosen(Fields own, String key, Names<T> names) {
    return own.find(key)
        .map(list -> list.filled().stream().map(names::get).distinct().toList())
        .orElse(names.all());
  }

  /** The experiment's own values, or else the study's, or else the usual ones. */
  private <T> List<T> axis(Fields own, String key, Function<Yaml, T> reading, List<T> usual) {
    Function<Yaml, List<T>> values =
        list -> list.filled().stream().map(reading).distinct().toList();
    return own.find(key).map(values).orElse(top.find(key).map(values).orElse(usual));
  }

  private String target(Yaml name) {
    name.check(
        !ClassNames.same(name.text(), source),
        "'" + name.text() + "' is both the source and a target");
    return className(name);
  }

  private String className(Yaml name) {
    String plain = name.text().toLowerCase(Locale.ROOT);
    classes.putIfAbsent(plain, name);
    return plain;
  }

  private static List<String> keys(List<String> shared, String... more) {
    return Stream.concat(Arrays.stream(more), shared.stream()).toList();
  }

  /** A path's last name without its extension; the 1 of {@code yolo-fastest-1.1} is none. */
  private static String stem(String path) {
    return path.replaceFirst("(?s)^.*[/\\\\](?=.)", "")
        .replaceFirst("(?<=.)(\\.[A-Za-z]\\w*|[/\\\\])$", "");
  }
}
