package dev.hoodwink.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.StoredFormat;
import dev.hoodwink.support.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every figure and setting of a study. It holds no clock time, so equal studies give equal files.
 *
 * @param hoodwink the library's version
 * @param exposure the cameras, most exposed first
 * @param recipes every setting of each, by its name
 */
public record StudyResults(
    String title,
    String hoodwink,
    String source,
    List<Exposure> exposure,
    List<Cell> cells,
    List<Video> cameras,
    Map<String, ModelInfo> models,
    Map<String, Map<String, String>> recipes) {

  /** The format of {@code results.json}. */
  public static final StoredFormat<StudyResults> FORMAT =
      new StoredFormat<>("hoodwink-study", 1, StudyResults.class);

  /** The report's name in the output folder. */
  public static final String PAGE = "report.html";

  static final String JSON = "results.json";

  /**
   * One camera's footage.
   *
   * @param sha256 null if it could not be read
   */
  public record Video(String name, @Nullable String sha256, boolean train, Scene scene) {}

  static StudyResults of(StudyFile study, Inputs inputs, List<Cell> cells) {
    List<Video> cameras =
        study.cameras.keySet().stream()
            .map(camera ->
                new Video(
                    camera.name(),
                    inputs.unreadable.containsKey(camera) ? null : inputs.of(camera).fingerprint(),
                    camera.train(),
                    camera.scene()))
            .toList();
    Map<String, ModelInfo> models = new LinkedHashMap<>();
    inputs.models.forEach((model, info) -> models.put(model.name(), info));
    Map<String, Map<String, String>> recipes = new LinkedHashMap<>();
    for (Experiment experiment : study.experiments.keySet()) {
      for (Experiment.Method method : experiment.methods()) {
        Map<String, String> settings = new LinkedHashMap<>(method.recipe().settings());
        method.part().ifPresent(part -> settings.put("part", part.toString()));
        recipes.put(method.name(), settings);
      }
    }
    return new StudyResults(
        study.title,
        Version.CURRENT,
        study.source,
        Exposure.rank(cells),
        cells,
        cameras,
        models,
        recipes);
  }

  /** The highest percentage that any trained patch switched; 0 if none was scored. */
  public double mostSwitched() {
    return Math.max(0, exposure.get(0).switched());
  }

  /** How many cells failed for each reason. */
  public Map<String, Long> failures() {
    return cells.stream()
        .flatMap(cell -> Stream.ofNullable(cell.failure()))
        .collect(
            Collectors.groupingBy(reason -> reason, LinkedHashMap::new, Collectors.counting()));
  }

  Map<String, byte[]> files(Site site) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(JSON, (FORMAT.toJson(this).toPrettyString() + "\n").getBytes(UTF_8));
    files.put("results.csv", Csv.cells(cells).getBytes(UTF_8));
    files.put("cameras.csv", Csv.exposure(exposure).getBytes(UTF_8));
    files.put(PAGE, StudyReport.html(this, site).getBytes(UTF_8));
    return files;
  }
}
