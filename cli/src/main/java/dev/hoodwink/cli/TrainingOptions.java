package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Recipe;
import dev.hoodwink.network.Device;
import dev.hoodwink.patch.Palette;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a patch is trained. */
final class TrainingOptions {
  private static final int ORDER = 100;

  @Option(
      names = "--recipe",
      order = ORDER,
      paramLabel = "NAME",
      description = "fast (default), or paper for the published method.")
  @Nullable String recipe;

  @Option(
      names = "--steps",
      order = ORDER + 1,
      paramLabel = "N",
      description = "Take this many steps (default: the recipe's).")
  @Nullable Integer steps;

  @Option(
      names = "--time",
      order = ORDER + 2,
      paramLabel = "SECONDS",
      description = "Optimise for this long instead.")
  @Nullable Double seconds;

  @Option(
      names = "--seed",
      order = ORDER + 3,
      paramLabel = "N",
      description = "The same seed and steps give the same patch (default: ${DEFAULT-VALUE}).")
  long seed;

  @Option(
      names = "--set",
      order = ORDER + 4,
      paramLabel = "KEY=VALUE",
      description =
          "Change one of the recipe's settings, which docs/method.md lists. Repeat it for more.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--palette",
      order = ORDER + 5,
      paramLabel = "FILE",
      description = "Your printer's colours, one on each line.")
  @Nullable Path palette;

  @Option(
      names = "--resume",
      order = ORDER + 6,
      description = "Go on from the checkpoint that a stopped run left beside its patch.")
  boolean resume;

  /** Checks the options, and returns what gives an attack its recipe, palette and length. */
  Consumer<Attack> settings(Device device) {
    require(steps == null || seconds == null, "give --steps or --time, not both");
    require(steps == null || steps > 0, "--steps must be at least 1");
    require(
        seconds == null || (seconds > 0 && Double.isFinite(seconds)),
        "--time must be a positive number of seconds");
    Recipe chosen = recipe(device);
    Palette colours = palette == null ? Palette.DEFAULT : Palette.read(palette);
    return attack -> {
      attack.recipe(chosen).palette(colours);
      if (steps != null) {
        attack.steps(steps);
      } else if (seconds != null) {
        attack.time(Duration.ofMillis((long) Math.ceil(1000 * seconds)));
      }
    };
  }

  List<Path> files() {
    return Stream.ofNullable(palette).toList();
  }

  private Recipe recipe(Device device) {
    Recipe chosen = (recipe == null ? Recipe.FAST : Recipe.named(recipe)).sizedFor(device.isGpu());
    if (palette != null) {
      // The recipes weigh their stand-in palette too lightly for a real one to matter.
      chosen = chosen.with("printability", "1");
    }
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      chosen = chosen.with(setting.getKey(), setting.getValue());
    }
    return chosen;
  }
}
