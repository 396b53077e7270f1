package dev.hoodwink.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Projection;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrationTest {
  private static final Size FRAME = new Size(640, 360);
  private static final Scene TRUTH =
      Scene.STANDARD.with(new Projection(0.9, 0.4, -0.03, 0.12, 0.6, 0.25));

  @TempDir Path folder;

  @Test
  void recoversTheSceneThatPlacedTheMarks() {
    Projection fitted =
        fit(
            Box.around(60, 320, 90, 80),
            Box.around(580, 330, 90, 80),
            Box.around(330, 120, 40, 36));
    assertThat(fitted.alpha()).isCloseTo(0.9, within(0.02));
    assertThat(fitted.beta()).isCloseTo(0.4, within(0.02));
    assertThat(fitted.offsetX()).isCloseTo(-0.03, within(0.005));
    assertThat(fitted.offsetY()).isCloseTo(0.12, within(0.005));
    assertThat(List.of(fitted.width(), fitted.height())).containsExactly(0.6, 0.25);
  }

  @Test
  void oneMarkIsMetByTheOffsetAlone() {
    Box car = Box.around(500, 250, 80, 70);
    Projection fitted = fit(car);
    assertThat(List.of(fitted.alpha(), fitted.beta())).containsExactly(0.2, 1.0);
    assertThat(fitted.onto(car, FRAME).iou(TRUTH.patchOn(car, FRAME))).isGreaterThan(0.995);
  }

  @Test
  void findsTheCarsOfTheFirstVersionOfTheMarksFile() throws IOException {
    assertThat(locate(sample()))
        .containsExactly(
            new Mark(new Box(40, 20, 80, 56), new Box(46, 40, 74, 50)),
            new Mark(new Box(200, 60, 240, 96), new Box(206, 80, 234, 90)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "frame": 10 | "frame": 11   | hoods.1.frame is 11
          "frame": 10 | "frame": 1.5  | hoods.1.frame
          "frame": 10 | "frame": 0    | hoods.1.box lies on no car
          206, 80     | 206           | hoods.1: box must be
          "box"       | "bx"          | hoods.0
          """)
  void namesTheBrokenMark(String good, String bad, String words) {
    assertThatThrownBy(() -> locate(sample().replace(good, bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
  }

  private List<Mark> locate(String json) throws IOException {
    Footage footage =
        ToyRoad.film(
            folder.resolve("frames"),
            11,
            frame -> List.of(Car.at(0, 40, 20 + 4 * frame), Car.at(1, 200, 20 + 4 * frame)));
    return MarkedHoods.read(Files.writeString(folder.resolve("marks.json"), json))
        .locate(new ToyRoad(), footage, "car");
  }

  private static Projection fit(Box... cars) {
    List<Mark> marks =
        Stream.of(cars).map(car -> new Mark(car, TRUTH.patchOn(car, FRAME))).toList();
    return Calibration.fit(Scene.STANDARD, marks, FRAME).projection();
  }

  private static String sample() throws IOException {
    try (InputStream in = CalibrationTest.class.getResourceAsStream("marks-v1.json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
