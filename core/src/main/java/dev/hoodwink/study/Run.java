package dev.hoodwink.study;

import dev.hoodwink.attack.Recipe;
import dev.hoodwink.placement.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A task whose result is stored, so that it is done once however many cells need it. */
interface Run<T> extends Task, Stored<T> {
  /** The camera whose video it reads. */
  Input<Camera> camera();

  /** What it does, for people. */
  String label();

  /** The runs whose results it reads. */
  List<Run<?>> needs();

  T compute(Worker worker);

  /** For a label: those of the settings that are not defaults, in brackets. */
  static String unusual(String... settings) {
    Set<String> usual =
        Set.of(Recipe.FAST.name(), Scene.STANDARD.part().toString(), "none", "digital", "seed 0");
    List<String> others = Arrays.stream(settings).filter(word -> !usual.contains(word)).toList();
    return others.isEmpty() ? "" : " (" + String.join(", ", others) + ")";
  }

  /** From 0: a run's needs are all of earlier stages. */
  default int stage() {
    return needs().stream().mapToInt(need -> need.stage() + 1).max().orElse(0);
  }

  /** A cluster may repeat a task whose reply was lost, so this looks in the store first. */
  @Override
  default String perform(Worker worker) {
    if (find(worker.site()).isEmpty()) {
      save(compute(worker), worker.site());
    }
    return file();
  }
}
