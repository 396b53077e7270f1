package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.StoredFormat;
import java.nio.file.Path;
import java.util.List;

/**
 * An unfinished run, as a file.
 *
 * @param run the inputs and settings, which a run that resumes must share
 */
record Checkpoint(Provenance run, Budget budget, State state) {
  static final StoredFormat<Checkpoint> FORMAT =
      new StoredFormat<>("hoodwink-checkpoint", 1, Checkpoint.class);

  /**
   * The state stored in the file.
   *
   * @throws BadInputException if the file is broken, or is not of this run
   */
  State resumedFrom(Path file) {
    Checkpoint stored = FORMAT.read(file);
    JsonNode now = Json.MAPPER.valueToTree(run);
    JsonNode then = Json.MAPPER.valueToTree(stored.run);
    for (String key :
        List.of("source", "target", "models", "clips", "scene", "settings", "against", "seed")) {
      require(
          now.path(key).equals(then.path(key)),
          "cannot resume from %s: that run differs in its %s",
          file,
          key);
    }
    require(
        budget.equals(stored.budget),
        "cannot resume from %s: that run had other steps or another time",
        file);
    require(
        state.hasShapeOf(stored.state),
        "cannot resume from %s: that run found other vehicles, perhaps on another processor",
        file);
    return stored.state;
  }
}
