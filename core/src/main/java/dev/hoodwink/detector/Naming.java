package dev.hoodwink.detector;

import dev.hoodwink.detector.format.Coco;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides what a model's classes are called. */
final class Naming {
  private Naming() {}

  /** The user's names, or else the file's, or else COCO's if the count fits, or else numbers. */
  static ClassNames of(String model, Traits traits, DetectorOptions options, Progress progress) {
    List<String> given = options.classNames();
    if (given.size() == traits.classes() + 1 && ClassNames.same(given.get(0), "background")) {
      return new ClassNames(given.subList(1, given.size())); // As Faster R-CNN's lists begin.
    }
    if (!given.isEmpty()) {
      BadInputException.require(
          given.size() == traits.classes(),
          "it has %d classes, but %d class names were given",
          traits.classes(),
          given.size());
      return new ClassNames(given);
    }
    if (!traits.names().isEmpty()) {
      BadInputException.require(
          traits.names().size() == traits.classes(),
          "it has %d classes but %d class names; give the right names",
          traits.classes(),
          traits.names().size());
      return new ClassNames(traits.names());
    }
    Optional<List<String>> coco = Coco.names(traits.classes());
    if (coco.isPresent()) {
      progress.note(
          model
              + " holds no class names; its "
              + traits.classes()
              + " classes are taken to be COCO's");
      return new ClassNames(coco.get());
    }
    progress.note(
        model + " holds no class names; they are class0, class1 and so on unless you give them");
    return new ClassNames(
        IntStream.range(0, traits.classes()).mapToObj(id -> "class" + id).toList());
  }
}
