package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.patch.Provenance;
import org.junit.jupiter.api.Test;

class CurveTest {
  @Test
  void aLongRunKeepsFewPointsAndItsLastStep() {
    Curve curve = new Curve();
    int steps = 100_003;
    for (int step = 1; step <= steps; step++) {
      curve.add(3, 1, 1, 1);
      curve.add(1, 5, 1, 0);
      curve.endStep(step);
    }
    assertThat(curve.points(steps))
        .hasSizeBetween(100, 200)
        .last()
        .isEqualTo(new Provenance.Point(steps, 2, 75));
  }
}
