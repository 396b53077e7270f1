package dev.hoodwink.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.Blocks.Block;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileTest {
  private static final Path SAMPLE =
      Path.of("src/test/resources/dev/hoodwink/guard/profile-v1.json");

  @TempDir Path folder;

  @Test
  void itKnowsACarsSizeBetweenTheLanesAndSurvivesItsFile() {
    Footage clean = Blocks.record(folder.resolve("frames"), Blocks.film(60, Blocks::traffic));
    Profile profile = Profile.learn(Blocks.DETECTOR, clean);
    profile.write(folder.resolve("profile.json"));
    SizeMap sizes = new SizeMap(profile.vehicles());

    assertThat(Profile.read(folder.resolve("profile.json"))).isEqualTo(profile);
    assertThat(ratio(sizes, Block.car(110, 70))).isCloseTo(1, within(0.05));
    assertThat(ratio(sizes, Block.bus(210, 160))).isCloseTo(1.8, within(0.09));
  }

  @Test
  void aParkedCarCountsOnceAndABusNotAtAll() {
    Footage still =
        Blocks.record(
            folder, Blocks.film(20, i -> List.of(Block.car(60, 100), Block.bus(200, 120))));

    assertThat(Profile.learn(Blocks.DETECTOR, still).vehicles())
        .hasSize(1)
        .allMatch(path -> path.size() == 1);
  }

  @Test
  void anEmptyRoadIsRefused() {
    Footage empty = Blocks.record(folder, Blocks.film(3, i -> List.of()));

    assertThatThrownBy(() -> Profile.learn(Blocks.DETECTOR, empty))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("no car");
  }

  @Test
  void theFirstVersionStillOpens() {
    assertThat(Profile.read(SAMPLE).vehicles().get(0).get(0))
        .isEqualTo(new Footprint(0.5, 0.4, 0.05));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"version\": 1|\"version\": 2|version is 2",
        "0.05|-3|between 0 and 1",
        "25.0|0|frame_rate",
        "\"bus\"|\"car\"|both the source",
        "\"yolov5s\"|null|model"
      })
  void aDamagedFileIsRefusedByItsCause(String good, String bad, String cause) throws IOException {
    Path file =
        Files.writeString(folder.resolve("p.json"), Files.readString(SAMPLE).replace(good, bad));

    assertThatThrownBy(() -> Profile.read(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static double ratio(SizeMap sizes, Block block) {
    return sizes.compare(Footprint.of(block.box(), Blocks.SIZE)).orElseThrow().ratio();
  }
}
