package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MasteryTest {
  private final Mastery mastery = new Mastery();

  @Test
  void risesWithTheSwitchRateAndForgetsTheStart() {
    assertThat(mastery.level()).isZero();
    see(500, 5);
    assertThat(mastery.level()).isZero();
    see(1000, 8);
    assertThat(mastery.level()).isBetween(0.5, 0.7);
    see(500, 10);
    assertThat(mastery.level()).isEqualTo(1);
  }

  private void see(int pictures, int switchedOfTen) {
    for (int i = 0; i < pictures; i++) {
      mastery.add(1, 10, switchedOfTen);
    }
  }
}
