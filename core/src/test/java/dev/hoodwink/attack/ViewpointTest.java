package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Carrier;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ViewpointTest {
  private static final Size FRAME = new Size(320, 192);
  private static final Size WINDOW = new Size(96, 96);
  private static final Rect CAR = new Rect(200, 90, 60, 50);
  private static final Box PATCH = Box.around(236, 125, 42, 15);

  static LongStream seeds() {
    return LongStream.range(0, 12);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theBoxFollowsTheVehicle(long seed) {
    Example seen = whiteCarOnBlack(seed);
    Box car = seen.cars().get(0).car();
    int[] bright =
        IntStream.range(0, WINDOW.area())
            .filter(i -> (seen.input().rgb()[3 * i] & 0xff) > 70)
            .toArray();
    long inside =
        IntStream.of(bright)
            .filter(
                i -> car.contains(i % WINDOW.width() + 0.5, Math.floorDiv(i, WINDOW.width()) + 0.5))
            .count();
    assertThat((double) inside).isGreaterThan(0.9 * bright.length).isGreaterThan(0.7 * car.area());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void thePatchKeepsItsShareAndPlaceOnTheVehicle(long seed) {
    Carrier seen = whiteCarOnBlack(seed).cars().get(0);
    Box car = seen.car();
    Box patch = seen.patch();
    assertThat(patch.width() / car.width()).isCloseTo(0.7, within(1e-9));
    assertThat(patch.height() / car.height()).isCloseTo(0.3, within(1e-9));
    assertThat(Math.abs(patch.centreX() - car.centreX()) / car.width())
        .isCloseTo(0.1, within(1e-9));
    assertThat((patch.centreY() - car.centreY()) / car.height()).isCloseTo(0.2, within(1e-9));
  }

  private static Example whiteCarOnBlack(long seed) {
    Image frame = Image.filled(FRAME, 0);
    frame.draw(Image.filled(CAR.size(), 255), CAR.x(), CAR.y());
    Example example =
        new Example(
            frame,
            new Resizing(Resizing.Mode.PAD, FRAME, 32).fit(FRAME),
            List.of(new Carrier(0, 0, CAR.box(), PATCH)));
    return Viewpoint.of(example, WINDOW, new SplittableRandom(seed));
  }
}
