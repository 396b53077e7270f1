package dev.hoodwink.cli;

import dev.hoodwink.placement.Filters;
import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Projection;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which vehicles carry the patch, and where. Each flag overrides the scene file. */
final class SceneOptions {
  private static final int ORDER = 300;

  @Option(
      names = "--scene",
      order = ORDER,
      paramLabel = "FILE",
      description = "The camera's placement, from 'hoodwink calibrate'.")
  @Nullable Path file;

  @Option(
      names = "--part",
      order = ORDER + 1,
      paramLabel = "PART",
      description = "hood (default), trunk, door, roof, windshield or centre.")
  @Nullable String part;

  @Option(
      names = "--alpha",
      order = ORDER + 2,
      paramLabel = "A",
      description = "How far the patch slides sideways on vehicles near the frame's edge.")
  @Nullable Double alpha;

  @Option(
      names = "--beta",
      order = ORDER + 3,
      paramLabel = "B",
      description = "How far it slides down on vehicles near the camera.")
  @Nullable Double beta;

  @Option(
      names = "--min-width",
      order = ORDER + 4,
      paramLabel = "SHARE",
      description = "Leave out vehicles narrower than this share, from 0 to 1, of the frame.")
  @Nullable Double minWidth;

  @Option(
      names = "--any-direction",
      order = ORDER + 5,
      description = "Paste the patch also on vehicles that face the wrong way for the part.")
  boolean anyDirection;

  Scene scene() {
    return scene(Scene.STANDARD);
  }

  /** The scene file, or else the given scene, with the flags applied. */
  Scene scene(Scene otherwise) {
    Scene scene = file == null ? otherwise : SceneFile.read(file);
    if (part != null) {
      scene = scene.withPart(Part.named(part));
    }
    Projection projection = scene.projection();
    Filters filters = scene.filters();
    return scene
        .with(
            projection.withWeights(
                Objects.requireNonNullElse(alpha, projection.alpha()),
                Objects.requireNonNullElse(beta, projection.beta())))
        .with(
            filters
                .withMinWidth(Objects.requireNonNullElse(minWidth, filters.minWidth()))
                .withAnyDirection(anyDirection || filters.anyDirection()));
  }

  List<Path> files() {
    return Stream.ofNullable(file).toList();
  }
}
