package dev.hoodwink.detector;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * How to read a graph's outputs, one for each level. At each cell an output has a row for each of
 * the level's codings: the box's values, an objectness logit if the coding has one, and a logit for
 * each class.
 */
public record Head(List<Level> levels, int classes) {
  /** One output: the input pixels in a cell, and a coding for each anchor. */
  public record Level(int stride, List<BoxCoding> codings) {}

  public boolean hasObjectness() {
    return levels.get(0).codings().get(0).hasObjectness();
  }

  /** The channels that a level's output must have. */
  public int channels(Level level) {
    return level.codings().stream().mapToInt(this::rowLength).sum();
  }

  /**
   * The candidates of one picture of a batch whose objectness, or best class score where there is
   * no objectness, exceeds the floor.
   *
   * @param area only cells whose centres lie in it are read
   */
  public List<Candidate> candidates(
      List<FloatBuffer> outputs, Size input, int picture, Box area, double floor) {
    List<Candidate> found = new ArrayList<>();
    double least = Logits.of(floor);
    for (int output = 0; output < levels.size(); output++) {
      Level level = levels.get(output);
      FloatBuffer map = outputs.get(output);
      int channels = channels(level);
      int columns = input.width() / level.stride();
      int rows = input.height() / level.stride();
      Rect cells = area.clipped(input).scaled(1.0 / level.stride(), 1.0 / level.stride()).rounded();
      for (int row = cells.y(); row < cells.bottom(); row++) {
        for (int column = cells.x(); column < cells.right(); column++) {
          int offset = ((picture * rows + row) * columns + column) * channels;
          for (BoxCoding coding : level.codings()) {
            if (exceeds(
                map, offset + coding.values(), coding.hasObjectness() ? 1 : classes, least)) {
              float[] values = new float[rowLength(coding)];
              map.get(offset, values);
              found.add(
                  new Candidate(
                      values,
                      coding,
                      new Candidate.Cell(output, offset, column, row, level.stride())));
            }
            offset += rowLength(coding);
          }
        }
      }
    }
    return found;
  }

  private static boolean exceeds(FloatBuffer map, int from, int count, double least) {
    for (int i = from; i < from + count; i++) {
      if (map.get(i) > least) {
        return true;
      }
    }
    return false;
  }

  private int rowLength(BoxCoding coding) {
    return coding.values() + (coding.hasObjectness() ? 1 : 0) + classes;
  }
}
