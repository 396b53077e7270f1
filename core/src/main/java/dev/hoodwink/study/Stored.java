package dev.hoodwink.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.StoredFormat;
import dev.hoodwink.support.Version;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A result that is kept in the output folder. Its file is named by a hash of all the fields of the
 * record that describes it, so no setting can be forgotten.
 */
interface Stored<T> {
  /** Changes whenever equal settings would give other results within one release. */
  int LAYOUT = 4;

  /** The file's name with {@code *} for the hash, such as {@code patch-*.png}. */
  String pattern();

  T read(Path file);

  void write(T result, Path file);

  /** A result that is kept as JSON. */
  interface AsJson<T> extends Stored<T> {
    StoredFormat<T> format();

    @Override
    default T read(Path file) {
      return format().read(file);
    }

    @Override
    default void write(T result, Path file) {
      format().write(result, file);
    }
  }

  /** Its name within the output folder. */
  default String file() {
    JsonNode settings = Json.MAPPER.valueToTree(this);
    settings.findParents("origin").forEach(input -> ((ObjectNode) input).remove("origin"));
    String hash = Hashes.sha256((Version.CURRENT + " " + LAYOUT + " " + settings).getBytes(UTF_8));
    return "runs/" + pattern().replace("*", hash.substring(0, 32));
  }

  /** The result, unless it is missing or damaged. */
  default Optional<T> find(Site site) {
    try {
      return site.stored(file()).map(this::read);
    } catch (BadInputException damaged) {
      return Optional.empty();
    }
  }

  default T load(Site site) {
    return read(
        site.stored(file())
            .orElseThrow(() ->
                new BadInputException(site.locate(file()) + " was removed while the study ran")));
  }

  default void save(T result, Site site) {
    site.store(file(), path -> write(result, path));
  }
}
