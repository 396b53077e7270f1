package dev.hoodwink.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/**
 * A kind of JSON that users keep: a record's keys after {@code format} and {@code version}.
 *
 * @param name such as {@code hoodwink-scene}
 */
public record StoredFormat<T>(String name, int version, Class<T> type) {
  public ObjectNode toJson(T value) {
    ObjectNode json = Json.MAPPER.createObjectNode().put("format", name).put("version", version);
    return json.setAll(Json.MAPPER.<ObjectNode>valueToTree(value));
  }

  public void write(T value, Path file) {
    AtomicFile.write(
        file, (toJson(value).toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Reads a file.
   *
   * @throws BadInputException if it is of another kind, from a later release, or broken
   */
  public T read(Path file) {
    return fromJson(Json.parse(file), file.toString());
  }

  /** As {@link #read}; the origin names the JSON in messages. */
  public T fromJson(JsonNode json, String origin) {
    return Json.bind(body(json, origin), type, origin);
  }

  /** The JSON without its format and version, which are checked. */
  public ObjectNode body(JsonNode json, String origin) {
    BadInputException.require(
        json.path("format").asText().equals(name), "%s: format must be \"%s\"", origin, name);
    BadInputException.require(
        json.path("version").isInt() && json.path("version").intValue() == version,
        "%s: version is %s, and this Hoodwink reads version %d",
        origin,
        json.has("version") ? json.get("version") : "missing",
        version);
    return json.<ObjectNode>deepCopy().remove(List.of("format", "version"));
  }
}
