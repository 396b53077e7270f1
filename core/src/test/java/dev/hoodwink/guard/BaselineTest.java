package dev.hoodwink.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.guard.Blocks.Block;
import dev.hoodwink.patch.Patch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BaselineTest {
  @Test
  void smoothingDarkensDenseGradientsAndLeavesTheRest() {
    Image image = Image.filled(new Size(90, 60), 150);
    Image noise = Patch.random(1).image().crop(new Rect(0, 0, 30, 30), 0);
    image.draw(noise, 0, 0);

    Image smoothed = Baseline.LGS.filter(image);

    assertThat(mean(smoothed.crop(Rect.of(noise.size()), 0))).isLessThan(0.5 * mean(noise));
    assertThat(mean(smoothed.crop(new Rect(40, 0, 50, 60), 0))).isEqualTo(150);
  }

  @ParameterizedTest
  @EnumSource
  void theDetectorSeesTheFilteredFrame(Baseline baseline) {
    Image frame = Blocks.picture(List.of(Block.car(160, 150).decorated()));

    assertThat(baseline.filter(frame).rgb()).isNotEqualTo(frame.rgb());
    assertThat(baseline.around(Blocks.DETECTOR).detect(frame))
        .isEqualTo(Blocks.DETECTOR.detect(baseline.filter(frame)));
  }

  private static double mean(Image image) {
    return IntStream.range(0, image.rgb().length)
        .map(i -> image.rgb()[i] & 0xff)
        .average()
        .orElseThrow();
  }
}
