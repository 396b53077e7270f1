package dev.hoodwink.patch;

import dev.hoodwink.footage.Filter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** An 8-bit picture to put on vehicles, and how it was made. Immutable. */
public final class Patch {
  private static final int RANDOM_SIDE = 64;

  private final Image image;
  private final @Nullable Provenance provenance;

  Patch(Image image, @Nullable Provenance provenance) {
    this.image = image;
    this.provenance = provenance;
  }

  /** A patch of unknown origin. */
  public static Patch of(Image image) {
    return new Patch(image, null);
  }

  public static Patch of(Image image, Provenance provenance) {
    return new Patch(image, provenance);
  }

  /** Uniform noise: the control, which shows what merely covering the part does. */
  public static Patch random(long seed) {
    Image noise = Image.filled(new Size(RANDOM_SIDE, RANDOM_SIDE), 0);
    new SplittableRandom(seed).nextBytes(noise.rgb());
    return of(noise);
  }

  public Image image() {
    return image;
  }

  /** Empty unless Hoodwink trained it. */
  public Optional<Provenance> provenance() {
    return Optional.ofNullable(provenance);
  }

  /** Overwrites the place, rounded to whole pixels and clipped to the picture. */
  public void paste(Image picture, Box place) {
    Rect area = place.rounded();
    if (!area.isEmpty()) {
      picture.draw(Filter.resized(image, area.size()), area.x(), area.y());
    }
  }
}
