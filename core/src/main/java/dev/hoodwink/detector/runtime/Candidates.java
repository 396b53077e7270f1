package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.BoxCoding;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.detector.format.Family;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A YOLO export that gives every candidate: a box, perhaps an objectness, and class scores. */
record Candidates(
    Traits traits, Pixels pixels, boolean byColumn, boolean hasObjectness, boolean decoded)
    implements Layout {
  private static final int[] YOLOX_STRIDES = {8, 16, 32};

  /** One picture's candidates by their values. */
  private record Table(Session.Output output, boolean byColumn) {
    int rows() {
      return (int) output.shape()[byColumn ? 2 : 1];
    }

    int length() {
      return (int) output.shape()[byColumn ? 1 : 2];
    }

    float at(int row, int value) {
      return output.values()[byColumn ? value * rows() + row : row * length() + value];
    }

    DoubleSummaryStatistics summary(int from, int to) {
      return IntStream.range(from, to)
          .boxed()
          .flatMapToDouble(value -> IntStream.range(0, rows()).mapToDouble(row -> at(row, value)))
          .summaryStatistics();
    }
  }

  /**
   * Tells the family from what the file gives for a grey picture. Decoded centres cover the input
   * evenly whatever the weights, and scores lie between 0 and 1.
   */
  static Candidates of(OnnxFile file, Session session) {
    file.requirePlainInput();
    Size size = file.inputSize();
    require(
        Math.max(size.width(), size.height()) <= Limits.INPUT_SIDE,
        "its input is larger than %d pixels a side",
        Limits.INPUT_SIDE);
    float[] grey = new float[3 * size.area()];
    Arrays.fill(grey, 0.5f);
    Session.Output output = only(session.run(grey, size));
    Table table = new Table(output, output.shape()[1] < output.shape()[2]);
    DoubleSummaryStatistics scores = table.summary(4, table.length());
    require(
        scores.getCount() > 0 && scores.getMin() > -0.01 && scores.getMax() < 1.01,
        "its output is not boxes followed by scores from 0 to 1");
    boolean corners =
        IntStream.range(0, table.rows())
            .allMatch(row ->
                table.at(row, 2) >= table.at(row, 0) && table.at(row, 3) >= table.at(row, 1));
    boolean decoded =
        !corners
            && Math.abs(table.summary(0, 1).getAverage() / size.width() - 0.5) < 0.15
            && Math.abs(table.summary(1, 2).getAverage() / size.height() - 0.5) < 0.15;
    boolean anchorFree =
        !table.byColumn()
            && table.rows()
                == Arrays.stream(YOLOX_STRIDES).map(stride -> cells(size, stride)).sum();
    DoubleSummaryStatistics boxes = table.summary(0, 4);
    boolean undecoded =
        anchorFree
            && Math.abs(boxes.getAverage()) < 4
            && (boxes.getMax() > 1.5 || boxes.getMin() < -0.5);
    require(
        decoded || undecoded, "its boxes are not centres and sizes in pixels, nor YOLOX's offsets");
    int named = file.classNames().size();
    Family family;
    if (!decoded || (anchorFree && file.has("Exp"))) {
      family = Family.YOLOX;
    } else if (named == 0 ? table.byColumn() : named == table.length() - 4) {
      family = Family.YOLOV8;
    } else {
      require(
          named > 0 || (!anchorFree && !file.has("Exp")),
          "its output is laid out as no known family's");
      family = Family.YOLOV5;
    }
    boolean objectness = family != Family.YOLOV8;
    return new Candidates(
        file.complete(family.traits(table.length() - (objectness ? 5 : 4), file.stride())),
        family == Family.YOLOX ? Pixels.LEVELS_BGR : Pixels.UNIT_RGB,
        table.byColumn(),
        objectness,
        decoded);
  }

  @Override
  public List<Detection> read(List<Session.Output> outputs, Size input, ModelInfo info) {
    Table table = new Table(only(outputs), byColumn);
    Suppression suppression = info.suppression();
    int first = hasObjectness ? 5 : 4;
    List<Detection> found = new ArrayList<>();
    for (int row = 0; row < table.rows(); row++) {
      double objectness = hasObjectness ? table.at(row, 4) : 1;
      if (objectness <= suppression.confidence()) {
        continue;
      }
      int best = first;
      for (int value = first; value < table.length(); value++) {
        best = table.at(row, value) > table.at(row, best) ? value : best;
      }
      for (int value = suppression.multiLabel() ? first : best;
          value < (suppression.multiLabel() ? table.length() : best + 1);
          value++) {
        double score = objectness * table.at(row, value);
        if (score > suppression.confidence()) {
          found.add(
              new Detection(Layout.label(info, value - first), score, box(table, row, input)));
        }
      }
    }
    return found;
  }

  private Box box(Table table, int row, Size input) {
    float[] raw = {table.at(row, 0), table.at(row, 1), table.at(row, 2), table.at(row, 3)};
    if (decoded) {
      return Box.around(raw[0], raw[1], raw[2], raw[3]);
    }
    int level = 0;
    int cell = row;
    while (cell >= cells(input, YOLOX_STRIDES[level])) {
      cell -= cells(input, YOLOX_STRIDES[level++]);
    }
    int columns = input.width() / YOLOX_STRIDES[level];
    return new BoxCoding.AnchorFree()
        .decode(raw, cell % columns, cell / columns, YOLOX_STRIDES[level]);
  }

  private static int cells(Size input, int stride) {
    return (input.width() / stride) * (input.height() / stride);
  }

  private static Session.Output only(List<Session.Output> outputs) {
    List<Session.Output> tables =
        outputs.stream().filter(output -> output.shape().length != 5).toList();
    require(
        !tables.isEmpty(),
        "it gives raw maps without their anchors; export it with its detection layer");
    require(
        tables.size() == 1
            && tables.get(0).shape().length == 3
            && tables.get(0).values().length > 0,
        "its outputs, %s, are those of no known detector",
        outputs.stream()
            .map(output -> Arrays.toString(output.shape()))
            .collect(Collectors.joining(" and ")));
    return tables.get(0);
  }
}
