package dev.hoodwink.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.AtomicFile;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes the pictures and labels from which {@code training/train_detector.py} learns. */
public final class TrainingScenes {
  /** The scenes' seeds start here, so the detector never sees a scene with a lower one. */
  static final long FIRST_SEED = 1_000_000;

  private static final int MOMENTS = 4;
  private static final double SECONDS_APART = 5;
  private static final double HEAVY_SHARE = 0.4;

  private TrainingScenes() {}

  /** Takes a folder and a number of scenes. */
  public static void main(String[] arguments) {
    write(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
  }

  static void write(Path folder, int scenes) {
    AtomicFile.write(
        folder.resolve("classes.txt"), String.join("\n", Vehicle.LABELS).getBytes(UTF_8));
    for (long seed = FIRST_SEED; seed < FIRST_SEED + scenes; seed++) {
      RoadScene scene = new RoadScene(seed, MOMENTS * SECONDS_APART, HEAVY_SHARE);
      for (int moment = 0; moment < MOMENTS; moment++) {
        double seconds = moment * SECONDS_APART;
        String name = seed + "-" + moment;
        Images.write(scene.render(seconds), folder.resolve(name + ".jpg"));
        String labels =
            scene.truth(seconds).stream().map(TrainingScenes::line).collect(Collectors.joining());
        AtomicFile.write(folder.resolve(name + ".txt"), labels.getBytes(UTF_8));
      }
    }
  }

  private static String line(Sighting sighting) {
    Box box = sighting.box();
    return String.format(
        Locale.ROOT,
        "%d %.2f %.2f %.2f %.2f %.2f\n",
        Vehicle.LABELS.indexOf(sighting.label()),
        box.x0(),
        box.y0(),
        box.x1(),
        box.y1(),
        sighting.visible());
  }
}
