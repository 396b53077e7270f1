package dev.hoodwink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import dev.hoodwink.testing.ToyRoad.Paint;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilmingTest {
  private static final Evaluator EVALUATOR = Evaluator.of(new ToyRoad());

  @TempDir Path folder;

  /** Ten frames under each paint, and a second's hiding, which is longer than a tracker waits. */
  private static Car marked(int frame) {
    Paint paint =
        frame < 10
            ? Paint.NONE
            : frame < 20
                ? Paint.BUS
                : frame < 45 ? Paint.HIDING : frame < 55 ? Paint.TRUCK : Paint.BOTH;
    return Car.at(0, 40, 5 + 2 * frame).painted(paint);
  }

  @Test
  void followsTheOnlyVehicleThroughLabelsAndMissedFrames() {
    Evaluation result =
        EVALUATOR.scorePrinted(
            ToyRoad.film(folder, 65, frame -> List.of(marked(frame))), Subject.ONLY_VEHICLE);
    assertThat(result.tally()).isEqualTo(new Tally(10, 10, 10, 10, 25));
    assertThat(result.vehicles().count()).isOne();
  }

  @Test
  void needsAMarkAmongSeveralVehicles() {
    Footage footage =
        ToyRoad.film(folder, 20, frame -> List.of(marked(frame), Car.at(1, 200, 5 + 3 * frame)));
    assertThatThrownBy(() -> EVALUATOR.scorePrinted(footage, Subject.ONLY_VEHICLE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("more than one vehicle", "40,5,80,41", "200,5,240,41");

    Tally whole = new Tally(10, 0, 10, 0, 0);
    assertThat(EVALUATOR.scorePrinted(footage, new Subject.FirstIn(new Box(36, 2, 84, 45))).tally())
        .isEqualTo(whole);
    assertThat(
            EVALUATOR.scorePrinted(footage, new Subject.Through(new Box(0, 40, 100, 50))).tally())
        .isEqualTo(whole);
    assertThat(
            EVALUATOR.scorePrinted(footage, new Subject.StartingAt(marked(15).box(), 15)).tally())
        .isEqualTo(new Tally(5, 0, 0, 0, 0));
    assertThatThrownBy(
            () -> EVALUATOR.scorePrinted(footage, new Subject.FirstIn(new Box(120, 0, 160, 40))))
        .hasMessageContaining("120,0,160,40");
  }

  @Test
  void countsAMarkedVehicleAsHiddenUntilItIsFirstSeen() {
    Footage footage =
        ToyRoad.film(
            folder,
            12,
            frame -> List.of(Car.at(0, 40, 50).painted(frame < 4 ? Paint.HIDING : Paint.BUS)));
    assertThat(
            EVALUATOR
                .scorePrinted(footage, new Subject.StartingAt(Car.at(0, 40, 50).box(), 0))
                .tally())
        .isEqualTo(new Tally(8, 0, 0, 0, 4));
  }
}
