package dev.hoodwink.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Real weights and footage, which are not part of the project. */
public final class TestData {
  private TestData() {}

  /**
   * A file under {@code HOODWINK_TEST_DATA}. Skips the test if that is unset, and fails it if the
   * file is missing.
   */
  public static Path file(String name) {
    String folder = System.getenv("HOODWINK_TEST_DATA");
    Assumptions.assumeTrue(folder != null, "set HOODWINK_TEST_DATA to run the tests on real files");
    Path file = Path.of(folder, name);
    assertThat(file).exists();
    return file;
  }
}
