package dev.hoodwink.placement;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.StoredFormat;
import java.nio.file.Path;

/** A {@link Scene} as {@code scene.json}. */
public final class SceneFile {
  private static final StoredFormat<Scene> FORMAT =
      new StoredFormat<>("hoodwink-scene", 1, Scene.class);

  private SceneFile() {}

  /**
   * Reads a scene. Only {@code region} and its {@code frame} may be left out.
   *
   * @throws BadInputException naming the file and the field that is wrong
   */
  public static Scene read(Path file) {
    return fromJson(Json.parse(file), file.toString());
  }

  /** As {@link #read}; the origin names the JSON in messages. */
  public static Scene fromJson(JsonNode json, String origin) {
    ObjectNode optional = Json.MAPPER.createObjectNode().putNull("region").putNull("frame");
    return Json.bind(optional.setAll(FORMAT.body(json, origin)), Scene.class, origin);
  }

  public static ObjectNode toJson(Scene scene) {
    return FORMAT.toJson(scene);
  }

  public static void write(Scene scene, Path file) {
    FORMAT.write(scene, file);
  }
}
