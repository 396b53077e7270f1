package dev.hoodwink.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.footage.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoadSceneTest {
  @Test
  void theSeedAloneDecidesThePicture() {
    byte[] picture = new RoadScene(5, 10, 0.2).render(3).rgb();
    assertThat(new RoadScene(5, 60, 0.2).render(3).rgb()).isEqualTo(picture);
    assertThat(new RoadScene(6, 10, 0.2).render(3).rgb()).isNotEqualTo(picture);
  }

  @Test
  void carsHaveTheirHoodsInsideTheirBoxes() {
    List<Sighting> whole =
        new RoadScene(5, 10, 0.5)
            .truth(3).stream()
                .filter(sighting -> sighting.box().y1() < 360 && sighting.visible() == 1)
                .toList();
    assertThat(whole).extracting(Sighting::label).contains("car").hasSizeGreaterThan(2);
    assertThat(whole)
        .allSatisfy(sighting ->
            assertThat(sighting.hood())
                .hasSize(sighting.label().equals("car") ? 4 : 0)
                .allMatch(corner -> sighting.box().contains(corner.getX(), corner.getY())));
  }

  @Test
  void trainingScenesAreWrittenWithTheirLabels(@TempDir Path folder) throws IOException {
    TrainingScenes.write(folder, 1);
    String name = TrainingScenes.FIRST_SEED + "-3";
    assertThat(Images.read(folder.resolve(name + ".jpg")).size()).isEqualTo(Camera.FRAME);
    assertThat(Files.readAllLines(folder.resolve(name + ".txt")))
        .isNotEmpty()
        .allMatch(line -> line.matches("[012]( \\d+\\.\\d\\d){5}"));
  }
}
