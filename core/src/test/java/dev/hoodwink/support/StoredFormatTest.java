package dev.hoodwink.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredFormatTest {
  record Lane(String name, int speedLimit) {}

  private static final StoredFormat<Lane> FORMAT = new StoredFormat<>("lane", 1, Lane.class);

  @TempDir Path folder;

  @Test
  void aFileSavedWithAByteOrderMarkIsTheSame() throws IOException {
    Path file = folder.resolve("lane.json");
    FORMAT.write(new Lane("Süd", 50), file);
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    assertThat(FORMAT.read(file)).isEqualTo(new Lane("Süd", 50));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"format": "road", "version": 1} | format must be "lane"
          {"format": "lane", "version": 2} | version is 2
          {"format": "lane", "version": 1, "name": "a"} | speed_limit: missing
          {"format": "lane", "version": 1, "name": "a", "speed_limit": 1, "nam": 1} | the nearest is 'name'
          {"format": "lane", | not valid JSON at line 1
          """)
  void mistakesAreNamed(String json, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("lane.json"), json);
    assertThatThrownBy(() -> FORMAT.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
