package dev.hoodwink.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.attack.Recipe;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistortionTest {
  private static final Size PICTURE = new Size(96, 96);
  private static final Box CAR = new Box(16, 18, 80, 76);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void thePatchsGradientComesFromTheInfluencedPixelsAlone(boolean filmed) {
    for (int seed = 0; seed < 5; seed++) {
      float[] expected = gradient(filmed, seed, picture -> Rect.of(picture.size()));
      assertThat(gradient(filmed, seed, Canvas::influenced)).isEqualTo(expected);
      assertThat(gradient(filmed, seed, picture -> picture.influenced().grown(-3)))
          .isNotEqualTo(expected);
    }
  }

  /** Of the sum of the pixels in an area. */
  private static float[] gradient(boolean filmed, long seed, Function<Canvas, Rect> area) {
    Canvas patch = Canvas.of(Image.filled(new Size(16, 16), 100));
    Canvas picture = Canvas.of(Image.filled(PICTURE, 50));
    float[] gradient = new float[patch.pixels().length];
    Recipe.FAST
        .distortion()
        .draw(
            patch,
            gradient,
            picture,
            CAR,
            CAR.stretched(0.7, 0.3),
            new Resizing(Resizing.Mode.PAD, PICTURE, 32).fit(PICTURE),
            filmed,
            new Random(seed));
    assertThat(picture.influenced().size().area()).isLessThan(PICTURE.area() / 4);
    Canvas slopes = Canvas.of(Image.filled(PICTURE, 0));
    slopes.update(
        area.apply(picture),
        values -> {
          Arrays.fill(values, 1);
          return values;
        });
    picture.backward(slopes);
    return gradient;
  }
}
