package dev.hoodwink.testing;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Patch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * Footage of plain rectangles, and a detector that reads their labels from the paint on them, so a
 * test knows every outcome beforehand.
 */
public final class ToyRoad implements Detector {
  public static final Size SIZE = new Size(320, 180);

  private static final int ROAD = 200;
  private static final int BODY = 100;

  /** What a vehicle with any of this colour on it is reported as. */
  public enum Paint {
    NONE(0x000000, "car"),
    BUS(0xff0000, "bus"),
    BOTH(0x00ff00, "bus", "car"),
    TRUCK(0x0000ff, "truck"),
    HIDING(0xffffff);

    private final int rgb;
    private final String labels;

    Paint(int rgb, String... labels) {
      this.rgb = rgb;
      this.labels = String.join(" ", labels);
    }

    public Patch patch() {
      Image image = Image.filled(new Size(8, 8), 0);
      fill(image, Rect.of(image.size()), rgb);
      return Patch.of(image);
    }
  }

  /** One vehicle in one frame. Vehicles of a frame need different numbers, from 0 to 99. */
  public record Car(int number, Box box, Paint paint) {
    /** An unpainted vehicle of 40 by 36 pixels, by its top left corner. */
    public static Car at(int number, double x, double y) {
      return new Car(number, new Box(x, y, x + 40, y + 36), Paint.NONE);
    }

    public Car painted(Paint other) {
      return new Car(number, box, other);
    }
  }

  /** Writes the frames into a new folder. */
  public static Footage film(Path folder, int frames, IntFunction<List<Car>> cars) {
    for (int frame = 0; frame < frames; frame++) {
      Image image = Image.filled(SIZE, ROAD);
      for (Car car : cars.apply(frame)) {
        fill(image, car.box().rounded(), BODY << 16 | BODY << 8 | car.number());
        if (car.paint() != Paint.NONE) {
          car.paint().patch().paste(image, car.box().stretched(0.3, 0.3));
        }
      }
      try {
        Files.write(
            Files.createDirectories(folder).resolve((10_000 + frame) + ".png"), Images.png(image));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return Footage.open(folder);
  }

  @Override
  public ModelInfo info() {
    return new ModelInfo(
        "toy",
        "toy",
        "0",
        new ClassNames(List.of("car", "bus", "truck")),
        new Resizing(Resizing.Mode.LETTERBOX, new Size(320, 320), 32),
        new Suppression(0.25, 0.45, false, false, false, 300));
  }

  @Override
  public List<Detection> detect(Image image) {
    Map<Integer, Box> bodies = new TreeMap<>();
    for (int y = 0; y < image.height(); y++) {
      for (int x = 0; x < image.width(); x++) {
        int colour = colour(image, x, y);
        if (colour >> 8 == (BODY << 8 | BODY) && (colour & 0xff) < BODY) {
          bodies.merge(colour, new Box(x, y, x + 1, y + 1), ToyRoad::union);
        }
      }
    }
    return bodies.values().stream()
        .flatMap(box ->
            Arrays.stream(paintOn(image, box.rounded()).labels.split(" "))
                .filter(label -> !label.isEmpty())
                .map(label -> new Detection(label, 0.9, box)))
        .toList();
  }

  @Override
  public void close() {}

  private static Paint paintOn(Image image, Rect body) {
    for (int y = body.y(); y < body.bottom(); y++) {
      for (Paint paint : Paint.values()) {
        if (colour(image, body.x() + body.width() / 2, y) == paint.rgb) {
          return paint;
        }
      }
    }
    return Paint.NONE;
  }

  private static Box union(Box a, Box b) {
    return new Box(
        Math.min(a.x0(), b.x0()),
        Math.min(a.y0(), b.y0()),
        Math.max(a.x1(), b.x1()),
        Math.max(a.y1(), b.y1()));
  }

  private static int colour(Image image, int x, int y) {
    int at = image.offset(x, y);
    byte[] rgb = image.rgb();
    return (rgb[at] & 0xff) << 16 | (rgb[at + 1] & 0xff) << 8 | (rgb[at + 2] & 0xff);
  }

  private static void fill(Image image, Rect area, int rgb) {
    Image block = Image.filled(area.size(), 0);
    for (int i = 0; i < block.rgb().length; i++) {
      block.rgb()[i] = (byte) (rgb >> (16 - 8 * (i % 3)));
    }
    image.draw(block, area.x(), area.y());
  }
}
