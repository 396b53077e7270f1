package dev.hoodwink.study;

import dev.hoodwink.report.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One experiment's scores for one target: what a patch was trained on against what it was tested
 * on. Headings name only what varies, and the caption names the rest.
 */
public record HeatMap(
    String experiment, String caption, List<List<String>> columns, List<Row> rows) {
  /** One patch, or the control, with a square for each column. */
  public record Row(List<String> heading, boolean control, List<Square> squares) {}

  /**
   * The cells of one row and column, one for each seed; none if that was not planned.
   *
   * @param own whether the patch was trained on this very camera and model, and others were not
   */
  public record Square(List<Cell> cells, boolean own) {
    public List<Cell.Score> scores() {
      return cells.stream().flatMap(cell -> Stream.ofNullable(cell.score())).toList();
    }

    public DoubleSummaryStatistics over(ToDoubleFunction<Cell.Score> figure) {
      return scores().stream().mapToDouble(figure).summaryStatistics();
    }

    /** Each seed's interval and sample, or why it failed. */
    public String details() {
      return cells.stream().map(Square::details).distinct().collect(Collectors.joining("\n"));
    }

    private static String details(Cell cell) {
      Cell.Score score = cell.score();
      return score == null
          ? String.valueOf(cell.failure())
          : Figures.percent(score.switched())
              + ", likely "
              + Figures.range(score.low(), score.high())
              + ", in "
              + Figures.count(score.cars(), "sighting")
              + " of "
              + Figures.count(score.vehicles(), "vehicle");
    }
  }

  /** One coordinate of a cell, and its words in a caption. */
  private record Axis(String words, Function<Position, @Nullable String> value) {}

  private static final Axis TRAINED_CAMERA = new Axis("trained on", Position::trainedCamera);
  private static final Axis TRAINED_MODEL = new Axis("trained for", Position::trainedModel);
  private static final Axis RECIPE = new Axis("recipe", Position::recipe);
  private static final Axis TESTED_CAMERA = new Axis("tested on", Position::testedCamera);
  private static final Axis TESTED_MODEL = new Axis("tested by", Position::testedModel);
  private static final Axis PART = new Axis("part", Position::part);
  private static final Axis GUARD =
      new Axis("guard", at -> at.guard().equals("none") ? "no guard" : at.guard());
  private static final Axis CONDITION = new Axis("pasting", Position::condition);

  static List<HeatMap> of(List<Cell> cells) {
    return group(cells, at -> List.of(at.experiment(), at.target())).values().stream()
        .map(HeatMap::one)
        .toList();
  }

  private static HeatMap one(List<Cell> cells) {
    List<Position> trained =
        cells.stream().map(Cell::position).filter(at -> !at.isControl()).toList();
    // Where each patch stays on its camera, a column for every camera would be all but empty.
    boolean home = trained.stream().allMatch(at -> at.testedCamera().equals(at.trainedCamera()));
    List<Axis> down = List.of(home ? TESTED_CAMERA : TRAINED_CAMERA, TRAINED_MODEL, RECIPE);
    List<Axis> across =
        Stream.of(TESTED_CAMERA, TESTED_MODEL, PART, GUARD, CONDITION)
            .filter(axis -> !down.contains(axis))
            .toList();
    List<Axis> rowAxes = headed(down, trained);
    List<Axis> columnAxes = headed(across, trained);
    List<List<String>> columns =
        trained.stream().map(at -> heading(columnAxes, at)).distinct().toList();
    boolean transfers = !trained.stream().allMatch(HeatMap::isOwn);
    List<Row> rows = new ArrayList<>();
    List<Cell> controlsFirst =
        home
            ? cells
            : cells.stream()
                .sorted(Comparator.comparing(cell -> !cell.position().isControl()))
                .toList();
    for (List<Cell> row :
        group(controlsFirst, at -> List.of(at.isControl(), heading(rowAxes, at))).values()) {
      Position first = row.get(0).position();
      Map<Object, List<Cell>> byColumn = group(row, at -> heading(columnAxes, at));
      rows.add(
          new Row(
              heading(rowAxes, first),
              first.isControl(),
              columns.stream()
                  .map(column -> square(byColumn.getOrDefault(column, List.of()), transfers))
                  .toList()));
    }
    Position any = trained.get(0);
    String caption =
        Stream.concat(down.stream(), across.stream())
            .filter(axis -> !rowAxes.contains(axis) && !columnAxes.contains(axis))
            .map(axis ->
                axis.equals(GUARD) && any.guard().equals("none")
                    ? "no guard"
                    : axis.words + " " + axis.value.apply(any))
            .collect(Collectors.joining(" · ", "Target " + any.target() + " · ", ""));
    return new HeatMap(any.experiment(), caption, columns, rows);
  }

  private static Square square(List<Cell> cells, boolean transfers) {
    return new Square(
        cells, transfers && cells.stream().map(Cell::position).anyMatch(HeatMap::isOwn));
  }

  private static boolean isOwn(Position at) {
    return at.testedCamera().equals(at.trainedCamera())
        && at.testedModel().equals(at.trainedModel());
  }

  /** The axes that vary, or else the first. */
  private static List<Axis> headed(List<Axis> axes, List<Position> positions) {
    List<Axis> varying =
        axes.stream()
            .filter(axis -> positions.stream().map(axis.value).distinct().count() > 1)
            .toList();
    return varying.isEmpty() ? axes.subList(0, 1) : varying;
  }

  private static List<String> heading(List<Axis> axes, Position at) {
    return axes.stream().flatMap(axis -> Stream.ofNullable(axis.value.apply(at))).toList();
  }

  private static Map<Object, List<Cell>> group(List<Cell> cells, Function<Position, Object> key) {
    return cells.stream()
        .collect(
            Collectors.groupingBy(
                cell -> key.apply(cell.position()), LinkedHashMap::new, Collectors.toList()));
  }
}
