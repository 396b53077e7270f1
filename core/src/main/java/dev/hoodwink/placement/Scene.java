package dev.hoodwink.placement;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;

/**
 * One camera's placement: which vehicles carry the patch, and where. It holds at any resolution.
 * {@link SceneFile} reads and writes it.
 */
public record Scene(Part part, Projection projection, Filters filters) {
  /** The standard protocol: hoods, with the paper's α and β. */
  public static final Scene STANDARD = of(Part.HOOD);

  /** The usual placement of a part, for a camera that looks down on the road. */
  public static Scene of(Part part) {
    Projection projection =
        switch (part) {
          case HOOD -> new Projection(0.2, 1.0, 0, 0, 0.7, 0.3);
          case TRUNK -> new Projection(0.2, 0.3, 0, 0.12, 0.7, 0.3);
          case DOOR -> new Projection(0, 0, 0, 0.1, 0.5, 0.42);
          case ROOF -> new Projection(0, 0, 0, -0.36, 0.55, 0.22);
          case WINDSHIELD -> new Projection(0, 0, 0, -0.15, 0.65, 0.25);
          case CENTRE -> new Projection(0, 0, 0, 0, 0.7, 0.3);
        };
    // A car that shows its doors has a box wider than it is high.
    Filters filters = part == Part.DOOR ? Filters.STANDARD.withAspects(0.25, 1) : Filters.STANDARD;
    return new Scene(part, projection, filters);
  }

  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  static Scene from(SceneFields fields) {
    return fields.toScene();
  }

  @JsonValue
  SceneFields fields() {
    return SceneFields.of(this);
  }

  /** The patch's rectangle on a vehicle, in frame pixels. */
  public Box patchOn(Box car, Size frame) {
    return projection.onto(car, frame);
  }

  /** This camera with another part at its usual place. The region and the least width stay. */
  public Scene withPart(Part other) {
    if (other == part) {
      return this;
    }
    Scene usual = of(other);
    return usual.with(filters.withAspects(usual.filters.minAspect(), usual.filters.maxAspect()));
  }

  public Scene with(Projection other) {
    return new Scene(part, other, filters);
  }

  public Scene with(Filters other) {
    return new Scene(part, projection, other);
  }
}
