package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.support.BadInputException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CheckpointTest {
  private static final Path SAMPLE =
      Path.of("src/test/resources/dev/hoodwink/attack/checkpoint-v1.json");

  @Test
  void versionOneOpensWhole() {
    Checkpoint stored = Checkpoint.FORMAT.read(SAMPLE);
    assertThat(stored.state().step).isPositive();
    assertThat(Checkpoint.FORMAT.toJson(stored).findValues("pixels").get(0).size())
        .isEqualTo(3 * 2 * 2);
    assertThat(stored.resumedFrom(SAMPLE).adam.square())
        .containsExactly(stored.state().adam.square())
        .doesNotContain(0);
  }

  @Test
  void anotherBudgetIsRefused() {
    Checkpoint stored = Checkpoint.FORMAT.read(SAMPLE);
    assertThatThrownBy(() ->
            new Checkpoint(stored.run(), Budget.ofSteps(7), stored.state()).resumedFrom(SAMPLE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("other steps");
  }
}
