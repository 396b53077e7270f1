package dev.hoodwink.guard;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.placement.StandardClasses;
import java.util.List;

/**
 * Which labels the guard doubts, and which it restores.
 *
 * @param source the class that may wear a patch
 * @param targets the protected classes, which it may pose as
 */
public record Roles(String source, List<String> targets) {
  /** Cars that pose as buses. */
  public static final Roles STANDARD = of(StandardClasses.SOURCE, StandardClasses.TARGET);

  /** Refuses an empty list of targets, and a class in both roles. */
  public Roles {
    targets = List.copyOf(targets);
    require(!targets.isEmpty(), "a guard needs a class to protect");
    require(
        targets.stream().noneMatch(target -> ClassNames.same(target, source)),
        "'%s' cannot be both the source and a protected class",
        source);
  }

  public static Roles of(String source, String... targets) {
    return new Roles(source, List.of(targets));
  }

  /** As the model spells them; throws as {@link ClassNames#idOf} does. */
  Roles spelledBy(ClassNames classes) {
    return new Roles(
        classes.spelling(source), targets.stream().map(classes::spelling).distinct().toList());
  }

  boolean isSource(Detection detection) {
    return source.equals(detection.label());
  }

  boolean isProtected(Detection detection) {
    return targets.contains(detection.label());
  }
}
