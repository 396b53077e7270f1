package dev.hoodwink.printing;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Scene;
import java.util.Locale;
import java.util.Optional;

/**
 * How a flat print on some part of a car looks to the camera.
 *
 * @param aspect the width over the height of the patch in the frames that it was trained on
 * @param angle how steeply the camera looks down at the car, in degrees below the horizontal
 */
public record Mounting(Part part, double aspect, double angle) {
  /** A camera 7 m up, on a car 15 m away. */
  public static final double USUAL_ANGLE = 25;

  /** Beyond this factor between two shapes, no one would take them for the same. */
  private static final double FAR = 1.4;

  /** A car's height over its width in the frame, from the front or the back. */
  private static final double END_ON_ASPECT = 0.85;

  private static final double SIDE_ON_ASPECT = 0.42;

  /** Refuses an angle outside 1 to 89 degrees. */
  public Mounting {
    require(angle >= 1 && angle <= 89, "angle must be from 1 to 89 degrees, not %s", angle);
  }

  /** For a patch whose training is unknown: the scene's rectangle on a car of the usual shape. */
  public static Mounting of(Scene scene, double angle) {
    double car = scene.part() == Part.DOOR ? SIDE_ON_ASPECT : END_ON_ASPECT;
    return new Mounting(
        scene.part(), scene.projection().width() / (scene.projection().height() * car), angle);
  }

  /** The width over the height of a print that the camera sees in the shape trained for. */
  public double trainedShape() {
    return aspect * Math.sin(Math.toRadians(angle + slope()));
  }

  /** A sentence for the user, if the size is far from the shape trained for. */
  public Optional<String> warning(PrintSize size) {
    double stretch = size.width() / size.height() / trainedShape();
    if (Math.max(stretch, 1 / stretch) <= FAR) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "%s is far from the shape that the patch was trained for: on the %s, foreshortened by a camera"
                + " that looks down at %s degrees, it looks %.1f times too %s. At this width, a height of about %.0f mm would match",
            size,
            part,
            PrintSize.plain(angle),
            Math.max(stretch, 1 / stretch),
            stretch > 1 ? "wide" : "tall",
            size.width() / trainedShape()));
  }

  /** What the top edge of the print points at. */
  String top() {
    return switch (part) {
      case HOOD, CENTRE -> "windshield";
      case TRUNK -> "rear window";
      case DOOR, WINDSHIELD -> "roof";
      case ROOF -> "far end of the roof";
    };
  }

  /** How far the part rises from the horizontal, in degrees. */
  private double slope() {
    return switch (part) {
      case ROOF -> 0;
      case HOOD -> 10;
      case WINDSHIELD, CENTRE -> 30;
      case TRUNK -> 70;
      case DOOR -> 90;
    };
  }
}
