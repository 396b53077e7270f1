package dev.hoodwink.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateTest {
  @Test
  void moreFramesOfTheSameVehiclesDoNotNarrowTheInterval() {
    assertThat(halfOfTheVehicles(20, 100)).isEqualTo(halfOfTheVehicles(20, 1));
    assertThat(halfOfTheVehicles(20, 100).low()).isBetween(25.0, 32.0);
    assertThat(halfOfTheVehicles(400, 1).low()).isBetween(44.0, 46.0);
  }

  @Test
  void unanimousVehiclesLeaveDoubt() {
    int[] frames = IntStream.generate(() -> 30).limit(10).toArray();
    assertThat(Rate.of(frames, frames)).isEqualTo(new Rate(100, 72.2, 100));
    assertThat(Rate.of(new int[10], frames)).isEqualTo(new Rate(0, 0, 27.8));
  }

  @Test
  void coversTheTrueRateAboutAsOftenAsItSays() {
    SplittableRandom random = new SplittableRandom(1);
    int covered = 0;
    for (int trial = 0; trial < 200; trial++) {
      int[] frames = random.ints(30, 5, 25).toArray();
      // Seven vehicles in ten are switched throughout, and the others never.
      Rate rate =
          Rate.of(
              IntStream.of(frames).map(n -> random.nextDouble() < 0.7 ? n : 0).toArray(), frames);
      covered += rate.low() <= 70 && rate.high() >= 70 ? 1 : 0;
    }
    assertThat(covered).isBetween(180, 198);
  }

  private static Rate halfOfTheVehicles(int vehicles, int frames) {
    return Rate.of(
        IntStream.range(0, vehicles).map(i -> i % 2 * frames).toArray(),
        IntStream.generate(() -> frames).limit(vehicles).toArray());
  }
}
