package dev.hoodwink.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Canvas;
import dev.hoodwink.patch.Patch;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The attacker's gradients, against differences of the guard's own code. */
class AdversaryTest {
  private static final Size SIZE = new Size(128, 128);
  private static final Box CAR = new Box(34, 40, 94, 92);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2})
  void aGlancesGradientPredictsWhatAChangeDoes(int which) {
    Glance glance = Glance.at(CAR, new Texture(0.6, 0), 1, new SplittableRandom(1)).get(which);
    Image before = Image.filled(SIZE, 40);
    Image after = before.copy();
    // One stripe crosses the mask and the cut, and is too thin to move the mask's median.
    after.draw(Image.filled(new Size(10, 100), 240), 55, 10);
    float[] weights = new float[3 * SIZE.area()];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = (float) Math.pow(Math.floorDiv(i, 3 * SIZE.width()) / 50.0, 2);
    }

    float[] gradient = glance.gradient(new Canvas(SIZE, weights));

    Rect whole = Rect.of(SIZE);
    double real =
        dot(weights, glance.show(after).crop(whole, 0))
            - dot(weights, glance.show(before).crop(whole, 0));
    assertThat(dot(gradient, after) - dot(gradient, before)).isCloseTo(real, withinPercentage(1));
  }

  @Test
  void theColourLossHasItsGradientAndGreyHasNoLoss() {
    Canvas canvas = Canvas.of(Patch.random(1).image());
    Box area = new Box(8, 8, 12, 12);
    int at = canvas.offset(9, 9);
    double loss = ColourLoss.of(canvas, area, 3);
    Canvas gradient = new Canvas(canvas.size(), new float[canvas.pixels().length]);
    canvas.backward(gradient);
    canvas.pixels()[at] += 1e-3f;

    assertThat((ColourLoss.of(canvas, area, 3) - loss) / 1e-3)
        .isCloseTo(gradient.pixels()[at], within(1e-3));
    assertThat(ColourLoss.of(Canvas.of(Image.filled(SIZE, 90)), area, 3))
        .isCloseTo(0, within(1e-9));
  }

  private static double dot(float[] weights, Image image) {
    return IntStream.range(0, weights.length)
        .mapToDouble(i -> weights[i] * (image.rgb()[i] & 0xff))
        .sum();
  }
}
