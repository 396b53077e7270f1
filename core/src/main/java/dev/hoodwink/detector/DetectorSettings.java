package dev.hoodwink.detector;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Choices;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@link DetectorOptions} as users type them, in a command or in a study file. */
public final class DetectorSettings {
  /** The names that {@link #apply} knows. */
  public static final List<String> KEYS =
      List.of("input_size", "resize", "confidence", "iou", "nms", "labels", "max_detections");

  private static final Pattern SIZE = Pattern.compile("(\\d{1,6})(?:\\s*[xX×]\\s*(\\d{1,6}))?");

  private enum Nms {
    PER_CLASS,
    AGNOSTIC,
    GREEDY
  }

  private enum Labels {
    BEST,
    MULTI
  }

  private DetectorSettings() {}

  /**
   * The options with one more set.
   *
   * @param name one of {@link #KEYS}, or its flag, such as {@code --input-size}
   * @throws BadInputException if the value is not of the setting's kind
   */
  public static DetectorOptions apply(DetectorOptions options, String name, String value) {
    try {
      return switch (name.replaceFirst("^--", "").replace('-', '_')) {
        case "input_size" -> options.inputSize(size(name, value));
        case "resize" -> options.resizing(Choices.of(name, value, Resizing.Mode.class));
        case "confidence" -> options.confidence(Double.parseDouble(value));
        case "iou" -> options.iou(Double.parseDouble(value));
        case "nms" -> {
          Nms kind = Choices.of(name, value, Nms.class);
          yield options.agnostic(kind == Nms.AGNOSTIC).distancePenalty(kind == Nms.GREEDY);
        }
        case "labels" -> options.multiLabel(Choices.of(name, value, Labels.class) == Labels.MULTI);
        case "max_detections" -> options.limit(Integer.parseInt(value.strip()));
        default -> throw new IllegalArgumentException("no detector setting is called " + name);
      };
    } catch (NumberFormatException e) {
      throw new BadInputException(
          name + " cannot be '" + value + "'; write numbers like 0.25 or 300", e);
    }
  }

  private static Size size(String name, String text) {
    Matcher sides = SIZE.matcher(text.strip());
    require(sides.matches(), "%s must be like 640 or 640x384, not '%s'", name, text);
    String height = Objects.requireNonNullElse(sides.group(2), sides.group(1));
    return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(height));
  }
}
