package dev.hoodwink.placement;

import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;

/** The part of a vehicle that carries the patch. {@link Scene#of} says where each one lies. */
public enum Part {
  HOOD,
  TRUNK,
  DOOR,
  ROOF,
  WINDSHIELD,
  /** The middle of the box, whatever is there: the paper's ablation. */
  CENTRE;

  /**
   * The part of this name, in any letter case.
   *
   * @throws BadInputException listing the parts, if there is no such part
   */
  public static Part named(String name) {
    String plain = name.strip().toLowerCase(Locale.ROOT);
    String spelled =
        Map.of("center", "centre", "bonnet", "hood", "boot", "trunk", "windscreen", "windshield")
            .getOrDefault(plain, plain);
    return Arrays.stream(values())
        .filter(part -> part.toString().equals(spelled))
        .findFirst()
        .orElseThrow(() ->
            new BadInputException(
                "part must be one of " + Arrays.toString(values()) + ", not '" + name + "'"));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
