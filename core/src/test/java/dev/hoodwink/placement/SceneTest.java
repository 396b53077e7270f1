package dev.hoodwink.placement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
  private static final Size FRAME = new Size(640, 360);

  @TempDir Path folder;

  @Test
  void shiftsByEquationsOneAndTwoInUnitsOfTheBox() {
    // x = y = 0.75, so the shifts are 0.2 (9/16)² / 4 and (9/16) / 4.
    Box patch = Scene.STANDARD.patchOn(Box.around(480, 270, 100, 80), FRAME);
    assertThat(patch.centreX()).isCloseTo(480 + 1.58203125, within(1e-9));
    assertThat(patch.centreY()).isCloseTo(270 + 11.25, within(1e-9));
    assertThat(patch.width()).isCloseTo(70, within(1e-9));
    assertThat(patch.height()).isCloseTo(24, within(1e-9));
  }

  @Test
  void opensTheFirstVersionAndRescalesItsRegion() throws IOException {
    Scene scene = read(sample());
    assertThat(scene.projection()).isEqualTo(new Projection(0.5, 0.25, -0.02, 0.1, 0.66, 0.24));
    assertThat(scene.filters().reject(Box.around(170, 100, 40, 40), FRAME)).isEmpty();
    assertThat(scene.filters().reject(Box.around(150, 100, 40, 40), FRAME))
        .contains(LeftOut.OUTSIDE_REGION);
  }

  @ParameterizedTest
  @EnumSource(Part.class)
  void readsWhatItWrites(Part part) {
    SceneFile.write(Scene.of(part), folder.resolve("scene.json"));
    assertThat(SceneFile.read(folder.resolve("scene.json"))).isEqualTo(Scene.of(part));
  }

  @Test
  void readsAFileAsAnEditorSavesIt() throws IOException {
    String saved = "\uFEFF" + sample().replace("\n", "\r\n").replace("\"hood\"", "\" Bonnet\"");
    assertThat(read(saved)).isEqualTo(read(sample()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.5,            | "wide",      | alpha
          0.5,            | null,        | alpha
          0.25            | 1e999        | beta
          "beta" : 0.25,  |              | beta
          "beta"          | "betta"      | beta
          0.66            | -1           | patch_width
          0.05            | 40           | min_width
          1.6             | 0.5          | max_aspect
          "hood",         | "wheel",     | part
          320.0,          | 1400,        | region
          320.0,          |              | region
          [ 1280, 720 ]   | null         | frame
          "version" : 1   | "version" : 2 | version
          hoodwink-scene  | other        | format
          """)
  void namesTheBrokenField(String good, @Nullable String bad, String field) {
    assertThatThrownBy(() -> read(sample().replace(good, bad == null ? "" : bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("edited.json", field);
  }

  private Scene read(String json) throws IOException {
    return SceneFile.read(Files.writeString(folder.resolve("edited.json"), json));
  }

  private static String sample() throws IOException {
    try (InputStream in = SceneTest.class.getResourceAsStream("scene-v1.json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
