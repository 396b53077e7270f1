package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.testing.ToyRoad;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RememberingTest {
  @Test
  void runsOncePerPictureAndNeverConfusesTwo() {
    AtomicInteger runs = new AtomicInteger();
    Detector counting =
        new ForwardingDetector(new ToyRoad()) {

          @Override
          public List<Detection> detect(Image image) {
            return List.of(new Detection("run " + runs.incrementAndGet(), 1, new Box(0, 0, 1, 1)));
          }
        };
    Image wide = Image.filled(new Size(8, 2), 7);
    Image changed = wide.copy();
    changed.rgb()[47] = 8;
    Image tall = Image.filled(new Size(2, 8), 7);
    Detector remembering = new Remembering(counting);

    assertThat(
            Stream.of(wide, changed, tall, wide.copy(), tall)
                .map(image -> remembering.detect(image).get(0).label()))
        .containsExactly("run 1", "run 2", "run 3", "run 1", "run 3");
  }
}
