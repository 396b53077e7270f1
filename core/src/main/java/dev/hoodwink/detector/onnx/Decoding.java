package dev.hoodwink.detector.onnx;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.Logits;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Finds the head in an ONNX file's output: which maps its rows come from, and by which family's
 * formula. A formula is accepted only if it gives the file's own numbers on made-up logits.
 */
final class Decoding {
  /** The formulas that exports are known to end in. */
  private enum Formula {
    ANCHORED(Family.YOLOV5, 5),
    DISTRIBUTION(Family.YOLOV8, 4),
    ANCHOR_FREE(Family.YOLOX, 5),
    UNDECODED(Family.YOLOX, 5);

    private final Family family;
    private final int firstClass;

    Formula(Family family, int firstClass) {
      this.family = family;
      this.firstClass = firstClass;
    }
  }

  /** The nodes whose channels, joined, are one output of the graph. */
  record Level(List<Integer> nodes, List<BoxCoding> codings) {}

  record Found(Family family, int classes, List<Level> levels) {}

  private static final int MOST_LEVELS = 8;
  private static final int MOST_ANCHORS = 32;

  /** One picture's candidates by their values. */
  private final Tensor rows;

  private final Formula formula;
  private final Wiring wiring;
  private final FeatureMaps maps;
  private final Probe probe;
  private final int length;

  private Decoding(Tensor rows, Formula formula, Wiring wiring, FeatureMaps maps, Probe probe) {
    this.rows = rows;
    this.formula = formula;
    this.wiring = wiring;
    this.maps = maps;
    this.probe = probe;
    this.length = (int) Math.min(rows.shape[1], Integer.MAX_VALUE);
  }

  static Found find(Tensor output, Wiring wiring, FeatureMaps maps, Probe probe) {
    long[] shape = output.shape;
    Tensor byRow = output.view(new long[] {shape[1], shape[2]}, 0, new long[] {shape[2], 1});
    Tensor byColumn = output.view(new long[] {shape[2], shape[1]}, 0, new long[] {1, shape[2]});
    for (Tensor rows : shape[1] > shape[2] ? List.of(byRow, byColumn) : List.of(byColumn, byRow)) {
      for (Formula formula : Formula.values()) {
        Optional<Found> found = new Decoding(rows, formula, wiring, maps, probe).levels();
        if (found.isPresent()) {
          return found.get();
        }
      }
    }
    throw new Untrainable("it decodes boxes as none of YOLOv5, YOLOv8 and YOLOX does");
  }

  private Optional<Found> levels() {
    int classes = length - formula.firstClass;
    List<Level> levels = new ArrayList<>();
    long start = 0;
    while (start < rows.shape[0]
        && classes > 0
        && classes <= Limits.CLASSES
        && levels.size() < MOST_LEVELS) {
      Optional<Level> level = level(start);
      if (level.isEmpty()) {
        return Optional.empty();
      }
      levels.add(level.get());
      start += (long) level.get().codings().size() * maps.size(level.get().nodes().get(0)).area();
    }
    return start == rows.shape[0] && start > 0
        ? Optional.of(new Found(formula.family, classes, levels))
        : Optional.empty();
  }

  private Optional<Level> level(long start) {
    Probe reader = probe.noisy();
    for (int value = 0; value <= formula.firstClass; value++) {
      rows.at(start * length + value, reader);
    }
    List<Integer> nodes = reader.cells().stream().map(Probe.Cell::node).distinct().toList();
    if (nodes.stream().map(maps::size).distinct().count() != 1) {
      return Optional.empty();
    }
    Size size = maps.size(nodes.get(0));
    Level level =
        new Level(
            nodes, codings(start, nodes.stream().mapToInt(wiring::channels).sum(), size.area()));
    int[] places = {0, size.area() - 1, size.area() / 3, size.width() - 1};
    for (int anchor = 0; anchor < level.codings().size(); anchor++) {
      for (int place : places) {
        if (!agrees(level, anchor, place, start + (long) anchor * size.area() + place)) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(level).filter(found -> !found.codings().isEmpty());
  }

  /** What the codings would be if the formula were right; none if the counts rule it out. */
  private List<BoxCoding> codings(long start, int channels, int cells) {
    if (formula == Formula.DISTRIBUTION) {
      int sides = channels - (length - 4);
      return sides > 0 && sides % 4 == 0 && start + cells <= rows.shape[0]
          ? List.of(new BoxCoding.Distribution(sides / 4))
          : List.of();
    }
    int anchors = channels / length;
    if (channels % length != 0
        || anchors > MOST_ANCHORS
        || start + (long) anchors * cells > rows.shape[0]) {
      return List.of();
    }
    if (formula != Formula.ANCHORED) {
      return anchors == 1 ? List.of(new BoxCoding.AnchorFree()) : List.of();
    }
    // At logits of zero a box is as large as its anchor.
    return LongStream.range(0, anchors)
        .map(anchor -> (start + anchor * cells) * length)
        .<BoxCoding>mapToObj(row ->
            new BoxCoding.Squared(
                rows.at(row + 2, probe.constant(0)), rows.at(row + 3, probe.constant(0)), 2))
        .toList();
  }

  private boolean agrees(Level level, int anchor, int place, long row) {
    BoxCoding coding = level.codings().get(anchor);
    int width = maps.size(level.nodes().get(0)).width();
    float[] logits = new float[coding.values() + length - 4];
    for (int i = 0; i < logits.length; i++) {
      logits[i] = (float) noise(level, anchor * logits.length + i, place);
    }
    Box box =
        coding.decode(logits, place % width, place / width, maps.size(Graph.INPUT).width() / width);
    double[] expected =
        formula == Formula.UNDECODED
            ? new double[] {logits[0], logits[1], logits[2], logits[3]}
            : new double[] {box.centreX(), box.centreY(), box.width(), box.height()};
    for (int value = 0; value < length; value++) {
      if (!Probe.agree(
          rows.at(row * length + value, probe.noisy()),
          value < 4 ? expected[value] : Logits.sigmoid(logits[coding.values() + value - 4]))) {
        return false;
      }
    }
    return true;
  }

  private double noise(Level level, int channel, int place) {
    int part = 0;
    int rest = channel;
    while (rest >= wiring.channels(level.nodes().get(part))) {
      rest -= wiring.channels(level.nodes().get(part++));
    }
    return maps.noise(level.nodes().get(part), rest, place);
  }
}
