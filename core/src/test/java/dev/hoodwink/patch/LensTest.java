package dev.hoodwink.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LensTest {
  private static final Size SIZE = new Size(32, 32);

  /** The stripes are grey, or red against green at one brightness. */
  @ParameterizedTest
  @CsvSource({"0.2, 0.2, 0.2, 0.9, 1.1", "0.2, -0.102, 0, -0.1, 0.1"})
  void jpegAndItsGradientKeepFineBrightnessAndLoseFineColour(
      float red, float green, float blue, double least, double most) {
    float[] colour = {red, green, blue};
    float[] stripes = new float[3 * SIZE.area()];
    float[] pixels = new float[stripes.length];
    for (int i = 0; i < stripes.length; i++) {
      stripes[i] = colour[i % 3] * (i / 3 % 2 == 0 ? 1 : -1);
      pixels[i] = 0.5f + stripes[i];
    }
    Canvas picture = new Canvas(SIZE, pixels);
    Canvas gradient = new Canvas(SIZE, stripes.clone());

    Lens.compress(picture, Rect.of(SIZE), 0.8);
    picture.backward(gradient);

    assertThat(shareKept(stripes, picture)).isBetween(least, most);
    assertThat(shareKept(stripes, gradient)).isBetween(least, most);
  }

  private static double shareKept(float[] stripes, Canvas canvas) {
    return dot(stripes, canvas.pixels()) / dot(stripes, stripes);
  }

  private static double dot(float[] one, float[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}
