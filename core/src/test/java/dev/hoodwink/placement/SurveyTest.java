package dev.hoodwink.placement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyTest {
  private static final int FRAMES = 12;

  @TempDir Path folder;

  @Test
  void putsEachPartOnTheVehiclesThatShowIt() {
    Survey hoods =
        survey(frame ->
            List.of(
                Car.at(0, 20, 20 + 4 * frame),
                Car.at(1, 120, 100 - 4 * frame),
                Car.at(2, 220, 60)));
    assertThat(lanes(hoods)).as("oncoming, and standing still").containsExactly(20, 220);
    assertThat(hoods.leftOut()).isEqualTo(Map.of(LeftOut.WRONG_WAY, FRAMES));
    assertThat(lanes(hoods.with(Scene.of(Part.TRUNK)))).containsExactly(120, 220);
    assertThat(lanes(hoods.with(Scene.of(Part.ROOF)))).containsExactly(20, 120, 220);
    assertThat(lanes(hoods.with(Scene.STANDARD.with(Filters.STANDARD.withAnyDirection(true)))))
        .hasSize(3);
  }

  @Test
  void doorsShowOnObliqueAndSideOnVehiclesAlone() {
    Box flat = new Box(0, 0, 50, 35);
    Survey doors =
        survey(frame ->
                List.of(
                    new Car(0, flat.moved(10, 10 + 4 * frame), ToyRoad.Paint.NONE),
                    new Car(1, flat.moved(100 + 4 * frame, 10 + 3 * frame), ToyRoad.Paint.NONE),
                    new Car(2, new Box(230, 120, 300, 150), ToyRoad.Paint.NONE)))
            .with(Scene.of(Part.DOOR));
    assertThat(lanes(doors)).contains(100, 230).doesNotContain(10);
  }

  @Test
  void saysWhichFilterDroppedTheCars() {
    assertThatThrownBy(() ->
            survey(frame ->
                List.of(
                    new Car(0, new Box(10, 10, 22, 22), ToyRoad.Paint.NONE),
                    new Car(1, new Box(50, 10, 130, 30), ToyRoad.Paint.NONE),
                    Car.at(2, 200, 100 - 4 * frame))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll(
            "no usable car",
            "36 seen in 12 frames",
            "12 narrower",
            "min_aspect",
            "12 driving away");
  }

  @Test
  void aBoxThatTheEdgeCutsDoesNotTurnItsCarRound() {
    List<Box> leaving =
        List.of(
            new Box(100, 130, 160, 180), new Box(100, 150, 150, 180), new Box(105, 165, 140, 180));
    assertThat(Direction.of(leaving, ToyRoad.SIZE)).isEqualTo(Direction.ONCOMING);
  }

  @Test
  void jitterIsNoDirection() {
    List<Box> parked = List.of(new Box(100, 60, 160, 110), new Box(101, 59, 160, 109));
    assertThat(Direction.of(parked, ToyRoad.SIZE)).isEqualTo(Direction.UNKNOWN);
  }

  @Test
  void samplesLongFootageInEvenlySpreadBursts() {
    Footage footage = ToyRoad.film(folder, 100, frame -> List.of());
    assertThat(Sampling.forScoring(footage, 100)).isSameAs(footage);
    assertThat(Sampling.forScoring(footage, 25).indices())
        .containsExactlyElementsOf(
            IntStream.concat(IntStream.range(20, 30), IntStream.range(70, 80)).boxed().toList());
    assertThat(Sampling.of(footage, 4).indices()).containsExactly(23, 26, 73, 76);
  }

  private Survey survey(IntFunction<List<Car>> cars) {
    return Survey.of(
        new ToyRoad(), ToyRoad.film(folder, FRAMES, cars), Scene.STANDARD, "Car", Progress.NONE);
  }

  private static List<Integer> lanes(Survey survey) {
    return survey.carriers().stream()
        .map(carrier -> (int) carrier.car().x0())
        .distinct()
        .sorted()
        .toList();
  }
}
