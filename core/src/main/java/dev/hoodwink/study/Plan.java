package dev.hoodwink.study;

import dev.hoodwink.report.Figures;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The runs that a study needs, each once, and which of them are still to do. */
public final class Plan {
  private static final int MOST_CELLS = 50_000;

  private final Site site;
  private final Progress progress;
  private final StudyFile study;
  private final Inputs inputs;
  private final Map<Position, ScoreRun> cells = new LinkedHashMap<>();

  // A run is known by its file, since runs that differ only in names are one.
  private final Map<String, Run<?>> runs = new LinkedHashMap<>();
  private final Map<Run<?>, String> hashed = new HashMap<>();
  private final Set<String> stored = new HashSet<>();
  private final Map<String, String> failures = new HashMap<>();

  /** Where a run stands. */
  public enum State {
    TO_DO,
    STORED,
    FAILED
  }

  /**
   * One run.
   *
   * @param file of its result, within the output folder
   */
  public record Step(String label, String file, State state) {}

  /**
   * Reads and checks the site's study, and looks what is stored. It trains and detects nothing.
   *
   * @throws BadInputException with the line of the first mistake
   */
  public Plan(Site site, Progress progress) {
    this.site = site;
    this.progress = progress;
    this.study = new StudyFile(site);
    requireModest(study);
    this.inputs = new Inputs(study, site, progress);
    inputs.unreadable.values().forEach(progress::note);
    study
        .experiments
        .keySet()
        .forEach(experiment -> cells.putAll(new Grid(study, experiment).cells(inputs)));
    cells.values().forEach(this::add);
  }

  /** Every run, in the order of the work. */
  public List<Step> steps() {
    return runs.entrySet().stream()
        .sorted(Comparator.comparingInt(run -> run.getValue().stage()))
        .map(run -> new Step(run.getValue().label(), run.getKey(), state(run.getKey())))
        .toList();
  }

  /** Such as "8 cells need 12 runs: 2 stored, 10 to do". */
  public String summary() {
    int failed = failures.size();
    return String.format(
        Locale.ROOT,
        "%s need %s: %,d stored, %,d to do%s",
        Figures.count(cells.size(), "cell"),
        Figures.count(runs.size(), "run"),
        stored.size(),
        runs.size() - stored.size() - failed,
        failed == 0 ? "" : String.format(Locale.ROOT, ", %,d that cannot be done", failed));
  }

  /** Does what is missing, and writes the report and the tables. A run that fails is not stored. */
  public StudyResults run() {
    Map<Integer, List<Run<?>>> stages =
        runs.values().stream()
            .collect(Collectors.groupingBy(Run::stage, TreeMap::new, Collectors.toList()));
    stages.values().forEach(this::perform);
    List<Cell> scored =
        cells.entrySet().stream().map(cell -> cell(cell.getKey(), cell.getValue())).toList();
    StudyResults results = StudyResults.of(study, inputs, scored);
    Map<String, byte[]> files = results.files(site);
    if (!files.entrySet().stream().allMatch(file -> isPublished(file.getKey(), file.getValue()))) {
      site.publish(files);
    }
    return results;
  }

  private static void requireModest(StudyFile study) {
    double size = 0;
    for (Map.Entry<Experiment, Yaml> experiment : study.experiments.entrySet()) {
      size += new Grid(study, experiment.getKey()).size();
      experiment
          .getValue()
          .check(
              size <= MOST_CELLS,
              String.format(
                  Locale.ROOT,
                  "the study has %,.0f cells, and the limit is %,d; 'transfer: models' scores each patch on its own camera alone",
                  size,
                  MOST_CELLS));
    }
  }

  private void add(Run<?> run) {
    String file = file(run);
    if (runs.containsKey(file)) {
      return;
    }
    run.needs().forEach(this::add);
    runs.put(file, run);
    String unreadable = inputs.unreadable.get(run.camera().origin());
    if (unreadable != null) {
      failures.put(file, unreadable);
    } else if (run.find(site).isPresent()) {
      stored.add(file);
    } else {
      inheritFailure(run);
    }
  }

  private void inheritFailure(Run<?> run) {
    run.needs().stream()
        .map(need -> failures.get(file(need)))
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(reason -> failures.putIfAbsent(file(run), reason));
  }

  private void perform(List<Run<?>> stage) {
    stage.stream().filter(this::isToDo).forEach(this::inheritFailure);
    List<Run<?>> ready = stage.stream().filter(this::isToDo).toList();
    Iterator<Task.Reply> replies = Task.performAll(ready, site).iterator();
    for (Run<?> run : ready) {
      Task.Reply reply = replies.next();
      if (reply.failed()) {
        failures.put(file(run), reply.text());
        progress.note("Failed: " + run.label() + ": " + reply.text());
      } else {
        stored.add(file(run));
      }
    }
  }

  private String file(Run<?> run) {
    return hashed.computeIfAbsent(run, Run::file);
  }

  private boolean isToDo(Run<?> run) {
    return state(file(run)) == State.TO_DO;
  }

  private State state(String file) {
    return stored.contains(file)
        ? State.STORED
        : failures.containsKey(file) ? State.FAILED : State.TO_DO;
  }

  private Cell cell(Position position, ScoreRun run) {
    String failure = failures.get(file(run));
    return failure != null
        ? new Cell(position, null, null, null, failure)
        : new Cell(
            position,
            Cell.Score.of(run.load(site)),
            run.patch() == null ? null : file(run.patch()),
            file(run),
            null);
  }

  private boolean isPublished(String name, byte[] content) {
    return site.stored(name)
        .filter(file -> Hashes.sha256(List.of(file)).equals(Hashes.sha256(content)))
        .isPresent();
  }
}
