package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.network.Precision;
import dev.hoodwink.patch.Distortion;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Every constant of training. {@link #with} changes one by the name that {@link #settings} gives.
 *
 * @param name of the recipe that the settings started from
 */
public record Recipe(String name, Descent descent, Views views, Loss loss, Distortion distortion) {
  /** The default: windows round the vehicles, a margin loss, and a print-and-camera model. */
  public static final Recipe FAST =
      new Recipe(
          "fast",
          new Descent(
              /* side= */ 64,
              /* steps= */ 2800,
              /* batch= */ 8,
              /* rate= */ 0.15,
              /* finalRate= */ 0.002,
              /* momentum= */ 0.8,
              /* amsgrad= */ false,
              /* clip= */ 0.1),
          new Views(
              /* frames= */ 480,
              /* window= */ 96,
              /* context= */ 1.3,
              /* polishAfter= */ 500,
              /* elsewhere= */ 0.25,
              Precision.FAST,
              /* focus= */ 0.8),
          new Loss(
              Loss.Kind.MARGIN,
              Loss.Relevance.OVERLAP,
              /* iou= */ 0.45,
              /* objectness= */ 0.25,
              /* sourceWeight= */ 0.65,
              /* margin= */ 2.3,
              /* lift= */ 0.1,
              /* smoothness= */ 0.04,
              /* printability= */ 0.02),
          new Distortion(
              /* gain= */ 0.05,
              /* offset= */ 0.02,
              /* noise= */ 0,
              /* aliasing= */ true,
              /* filmed= */ 0.38,
              /* shift= */ 0.055,
              /* scale= */ 0.1,
              /* tilt= */ 1.5,
              /* perspective= */ 0.03,
              /* ink= */ 0.12,
              /* shade= */ 0.3,
              /* cast= */ 0.03,
              /* blur= */ 0.6,
              /* compression= */ 0.3));

  /** Shapira et al., section 4. */
  public static final Recipe PAPER =
      new Recipe(
          "paper",
          new Descent(
              /* side= */ 300,
              /* steps= */ 250,
              /* batch= */ 8,
              /* rate= */ 0.03,
              /* finalRate= */ 0.03,
              /* momentum= */ 0.9,
              /* amsgrad= */ true,
              /* clip= */ 0),
          new Views(
              /* frames= */ 480,
              /* window= */ 0,
              /* context= */ 1,
              /* polishAfter= */ 0,
              /* elsewhere= */ 0,
              Precision.EXACT,
              /* focus= */ 0),
          new Loss(
              Loss.Kind.PAPER,
              Loss.Relevance.OVERLAP,
              /* iou= */ 0.45,
              /* objectness= */ 0.25,
              /* sourceWeight= */ 0.2,
              /* margin= */ 0,
              /* lift= */ 0,
              /* smoothness= */ 3,
              /* printability= */ 0),
          new Distortion(
              /* gain= */ 0.2,
              /* offset= */ 0.1,
              /* noise= */ 0.1,
              /* aliasing= */ false,
              /* filmed= */ 0,
              /* shift= */ 0,
              /* scale= */ 0,
              /* tilt= */ 0,
              /* perspective= */ 0,
              /* ink= */ 0,
              /* shade= */ 0,
              /* cast= */ 0,
              /* blur= */ 0,
              /* compression= */ 0));

  private static final int GPU_BATCH = 32;

  /** The recipes that {@link #named} knows. */
  public static final List<Recipe> ALL = List.of(FAST, PAPER);

  /**
   * The recipe of this name.
   *
   * @throws BadInputException if there is none
   */
  public static Recipe named(String name) {
    return ALL.stream()
        .filter(recipe -> recipe.name.equalsIgnoreCase(name.strip()))
        .findFirst()
        .orElseThrow(() ->
            new BadInputException(
                "recipe must be one of "
                    + ALL.stream().map(Recipe::name).toList()
                    + ", not '"
                    + name
                    + "'"));
  }

  /**
   * This recipe with the batch that suits the device, since a few small windows leave a GPU idle.
   * Whole frames keep theirs.
   */
  public Recipe sizedFor(boolean gpu) {
    return gpu && views.window() > 0 ? with("batch", String.valueOf(GPU_BATCH)) : this;
  }

  /** Every setting by its name, such as {@code smoothness}. */
  public Map<String, String> settings() {
    Map<String, String> settings = new LinkedHashMap<>();
    for (JsonNode group : Json.MAPPER.valueToTree(this)) {
      group
          .properties()
          .forEach(setting -> settings.put(setting.getKey(), setting.getValue().asText()));
    }
    return settings;
  }

  /**
   * This recipe with one setting changed.
   *
   * @throws BadInputException if there is no such setting, or it cannot have this value
   */
  public Recipe with(String setting, String value) {
    String key = setting.strip().toLowerCase(Locale.ROOT).replace('-', '_');
    JsonNode tree = Json.MAPPER.valueToTree(this);
    require(
        settings().containsKey(key),
        "there is no setting '%s'; the nearest is '%s'",
        setting,
        Suggestions.nearest(key, settings().keySet()));
    require(!value.isBlank(), "the setting %s needs a value", key);
    ((ObjectNode) tree.findParent(key)).put(key, value.strip());
    return Json.bind(tree, Recipe.class, key + "=" + value);
  }
}
