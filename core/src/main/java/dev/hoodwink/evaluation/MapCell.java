package dev.hoodwink.evaluation;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.List;

/**
 * The outcomes of the vehicles whose centre lay in one cell of a grid over the frame.
 *
 * @param column from 0 at the left to {@link #COLUMNS} less one
 * @param row from 0 at the top to {@link #ROWS} less one
 */
public record MapCell(int column, int row, Tally tally) {
  public static final int COLUMNS = 16;
  public static final int ROWS = 9;

  /** The cells that hold a vehicle, row by row. */
  static List<MapCell> of(List<Observation> observations, Size frame) {
    return Observation.tallyBy(
            observations,
            car ->
                index(car.centreY() / frame.height(), ROWS) * COLUMNS
                    + index(car.centreX() / frame.width(), COLUMNS))
        .entrySet()
        .stream()
        .map(cell -> new MapCell(cell.getKey() % COLUMNS, cell.getKey() / COLUMNS, cell.getValue()))
        .toList();
  }

  /** The cell in pixels of a frame. */
  public Box in(Size frame) {
    return new Box(column, row, column + 1, row + 1)
        .scaled((double) frame.width() / COLUMNS, (double) frame.height() / ROWS);
  }

  private static int index(double share, int cells) {
    return Math.min(cells - 1, (int) (share * cells));
  }
}
