package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static final Budget HALF_A_MINUTE = Budget.ofTime(Duration.ofSeconds(30));

  @Test
  void theTimeLeftIsCountedAtThePaceSoFar() {
    assertThat(HALF_A_MINUTE.hasTimeFor(100, after(500, 25))).isTrue();
    assertThat(HALF_A_MINUTE.hasTimeFor(101, after(500, 25))).isFalse();
  }

  @Test
  void beforeThereIsAPaceThereIsTime() {
    assertThat(HALF_A_MINUTE.hasTimeFor(1000, after(0, 0))).isTrue();
  }

  @Test
  void aSlowerPaceMakesAShorterRun() {
    assertThat(HALF_A_MINUTE.likelySteps(after(99, 2))).isEqualTo(1500);
    assertThat(HALF_A_MINUTE.likelySteps(after(99, 10))).isEqualTo(300);
    assertThat(HALF_A_MINUTE.likelySteps(false)).isLessThan(HALF_A_MINUTE.likelySteps(true));
  }

  @Test
  void theClockNeverChangesARunOfSoManySteps() {
    assertThat(Budget.ofSteps(501).hasTimeFor(1000, after(500, 1e6))).isTrue();
    assertThat(Budget.ofSteps(501).hasTimeFor(1000, after(0, 0))).isTrue();
    assertThat(Budget.ofSteps(501).likelySteps(after(500, 1e6))).isEqualTo(501);
    assertThat(Budget.ofSteps(501).likelySteps(after(0, 0))).isEqualTo(501);
  }

  private static State after(int steps, double seconds) {
    State state = State.fresh(2, List.of());
    state.step = steps;
    state.seconds = seconds;
    return state;
  }
}
