package dev.hoodwink.detector.format;

import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.util.List;

/**
 * What a file and its family say about using a model, before the user's options.
 *
 * @param names empty if the file has none
 */
public record Traits(
    String family, int classes, List<String> names, Resizing resizing, Suppression suppression) {
  public Traits {
    BadInputException.require(
        classes > 0 && classes <= Limits.CLASSES,
        "it has %d classes; from 1 to %d are supported",
        classes,
        Limits.CLASSES);
    names = List.copyOf(names);
  }

  public Traits named(List<String> stored) {
    return new Traits(family, classes, stored, resizing, suppression);
  }

  public Traits sized(Size input) {
    return resized(new Resizing(resizing.mode(), input, resizing.stride()));
  }

  /** For an export that takes one size only, so that a letterbox must fill it. */
  public Traits fixedAt(Size input) {
    Resizing.Mode mode =
        resizing.mode() == Resizing.Mode.LETTERBOX ? Resizing.Mode.PAD : resizing.mode();
    return resized(new Resizing(mode, input, resizing.stride()));
  }

  public Traits resized(Resizing other) {
    return new Traits(family, classes, names, other, suppression);
  }

  public Traits suppressing(Suppression other) {
    return new Traits(family, classes, names, resizing, other);
  }
}
