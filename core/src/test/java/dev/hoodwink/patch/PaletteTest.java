package dev.hoodwink.patch;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PaletteTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {"#ff0033\n000000\n", "\uFEFF255, 0, 51\r\n\r\n0;0;0", "1.0,0,.2\n 0\t0 0 \n"})
  void theUsualSpellingsAgree(String text) throws IOException {
    assertThat(Palette.read(Files.writeString(folder.resolve("inks.txt"), text)).colours())
        .containsExactly(0xff0033, 0);
  }

  @Test
  void aPaletteSavedAsUtf16IsTheSame() throws IOException {
    Path file = Files.writeString(folder.resolve("inks.txt"), "\uFEFF#ff0033\r\n", UTF_16LE);
    assertThat(Palette.read(file).colours()).containsExactly(0xff0033);
  }

  @ParameterizedTest
  @CsvSource({
    "0 0 0|red, line 2",
    "0.5 0 0|255 0 0, line 2",
    "256 0 0, line 1",
    "'', 1 to 1024 colours"
  })
  void mistakesAreNamed(String lines, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("inks.txt"), lines.replace('|', '\n'));
    assertThatThrownBy(() -> Palette.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
