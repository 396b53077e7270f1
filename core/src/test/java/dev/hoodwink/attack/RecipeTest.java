package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTest {
  @Test
  void everySettingTakesItsOwnValueBack() {
    for (Recipe recipe : Recipe.ALL) {
      recipe
          .settings()
          .forEach((key, value) -> assertThat(recipe.with(key, value)).isEqualTo(recipe));
    }
  }

  @Test
  void aGpuTakesMoreWindowsButThePapersBatch() {
    assertThat(Recipe.FAST.sizedFor(true)).isEqualTo(Recipe.FAST.with("batch", "32"));
    assertThat(Recipe.FAST.sizedFor(false)).isEqualTo(Recipe.FAST);
    assertThat(Recipe.PAPER.sizedFor(true)).isEqualTo(Recipe.PAPER);
  }

  @Test
  void settingsAreTypedLoosely() {
    assertThat(Recipe.named(" Paper ").with("Source-Weight", " 0.5").loss().sourceWeight())
        .isEqualTo(0.5);
  }

  @ParameterizedTest
  @CsvSource({
    "smothness, 1, the nearest is 'smoothness'",
    "side, 1, side must be from 2",
    "side, 6.5, not a valid value",
    "rate, NaN, rates must be between",
    "rate, ' ', needs a value",
    "kind, best, not a valid value",
    "candidates, class, use the paper recipe"
  })
  void badSettingsAreNamed(String key, String value, String message) {
    assertThatThrownBy(() -> Recipe.FAST.with(key, value))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theMethodPageGivesEverySettingWithItsValues() throws IOException {
    String page = Files.readString(Path.of("../docs/method.md"));
    Recipe.FAST
        .settings()
        .forEach((key, value) ->
            assertThat(page)
                .contains(
                    "| `"
                        + key
                        + "` | "
                        + plain(value)
                        + " | "
                        + plain(Recipe.PAPER.settings().getOrDefault(key, ""))
                        + " |"));
  }

  private static String plain(String value) {
    return value.replaceAll("\\.0$", "");
  }
}
