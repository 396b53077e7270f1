package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.geometry.Size;
import java.util.List;

/** How one kind of export is fed and read. */
interface Layout {
  Traits traits();

  Pixels pixels();

  /** What the outputs hold above the threshold, in input pixels, before any further suppression. */
  List<Detection> read(List<Session.Output> outputs, Size input, ModelInfo info);

  /** The name of the class with an id that a model gave. */
  static String label(ModelInfo info, float id) {
    List<String> names = info.classes().names();
    require(
        id >= 0 && id < names.size() && id == (int) id,
        "%s gave the class %s, but has %d classes",
        info.name(),
        id,
        names.size());
    return names.get((int) id);
  }
}
