package dev.hoodwink.study;

import dev.hoodwink.report.Figures;
import dev.hoodwink.report.Verdict;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How exposed one camera is: the trained patch that switched most there, on any model.
 *
 * @param worst null if no trained patch could be scored on the camera
 * @param control the random patch's percentage on the same vehicles
 * @param failedCells how many of its cells are missing, any of which might be worse
 */
public record Exposure(
    String camera, @Nullable Cell worst, @Nullable Double control, int failedCells) {
  /** The cameras, most exposed first. */
  static List<Exposure> rank(List<Cell> cells) {
    return cells.stream()
        .collect(
            Collectors.groupingBy(
                cell -> cell.position().testedCamera(), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(camera -> of(camera.getKey(), camera.getValue()))
        .sorted(Comparator.comparingDouble(Exposure::switched).reversed())
        .toList();
  }

  /** The verdict in a few words. */
  public String words() {
    Verdict.Level level = Verdict.Level.of(switched());
    if (worst == null) {
      return "Not scored";
    }
    return failedCells == 0
        ? level.words()
        : level.words() + " (" + Figures.count(failedCells, "cell") + " failed)";
  }

  double switched() {
    return worst == null ? -1 : worst.switched();
  }

  private static Exposure of(String camera, List<Cell> cells) {
    List<Cell> scored = cells.stream().filter(cell -> cell.score() != null).toList();
    Optional<Cell> worst =
        scored.stream()
            .filter(cell -> !cell.position().isControl())
            .max(Comparator.comparingDouble(Cell::switched));
    Optional<Cell> control =
        worst.flatMap(found ->
            scored.stream()
                .filter(cell -> cell.position().equals(found.position().control()))
                .findFirst());
    return new Exposure(
        camera,
        worst.orElse(null),
        control.map(Cell::switched).orElse(null),
        cells.size() - scored.size());
  }
}
