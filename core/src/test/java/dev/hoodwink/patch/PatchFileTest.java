package dev.hoodwink.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatchFileTest {
  private static final Path SAMPLE = Path.of("src/test/resources/dev/hoodwink/patch/patch-v1.png");

  @TempDir Path folder;

  @Test
  void versionOneOpensAndSurvivesACopy() {
    Patch patch = PatchFile.read(SAMPLE);
    assertThat(patch.provenance().orElseThrow().target()).isEqualTo("bus");
    assertThat(patch.provenance().orElseThrow().clips().get(0).name()).isEqualTo("Straße 7.mp4");
    PatchFile.write(patch, folder.resolve("copy.png"));
    Patch copy = PatchFile.read(folder.resolve("copy.png"));
    assertThat(copy.provenance()).isEqualTo(patch.provenance());
    assertThat(copy.image().rgb()).isEqualTo(patch.image().rgb());
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain.png", "photo.jpg"})
  void anyPictureIsAPatchOfUnknownOrigin(String name) {
    Images.write(Patch.random(1).image(), folder.resolve(name));
    assertThat(PatchFile.read(folder.resolve(name)).provenance()).isEmpty();
  }

  @Test
  void pastingRoundsThePlaceAndStopsAtTheEdge() {
    Image picture = Image.filled(new Size(4, 2), 0);
    Patch.of(Image.filled(new Size(9, 9), 7)).paste(picture, new Box(1.6, 0.8, 30, 5));
    assertThat(IntStream.range(0, 8).map(i -> picture.rgb()[3 * i]))
        .containsExactly(0, 0, 0, 0, 0, 0, 7, 7);
  }
}
