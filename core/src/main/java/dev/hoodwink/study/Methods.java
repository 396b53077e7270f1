package dev.hoodwink.study;

import dev.hoodwink.attack.Recipe;
import dev.hoodwink.placement.Part;
import dev.hoodwink.study.Experiment.Method;
import dev.hoodwink.study.Yaml.Fields;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the recipes and ablations of a study file. */
final class Methods {
  private Methods() {}

  static Names<Method> read(Fields top) {
    Names<Method> methods = new Names<>("recipe");
    Recipe usual = lengthened(Recipe.FAST, top);
    top.find("recipes")
        .ifPresentOrElse(
            list -> list.filled().forEach(entry -> add(entry, top, methods)),
            () ->
                methods.add(
                    usual.name(), new Method(usual.name(), usual, Optional.empty()), top.whole()));
    return methods;
  }

  private static void add(Yaml entry, Fields top, Names<Method> methods) {
    Fields fields = entry.fieldsOr("recipe", List.of("name", "recipe", "set", "steps", "part"));
    Recipe recipe =
        lengthened(
            fields
                .find("recipe")
                .map(name -> name.as(Recipe::named))
                .orElseGet(() -> namesake(fields)),
            top);
    Map<String, Yaml> changes =
        fields
            .find("set")
            .map(set -> set.fields(Recipe.FAST.settings().keySet()).values())
            .orElse(Map.of());
    for (Yaml change : changes.values()) {
      Recipe before = recipe;
      recipe = change.as(value -> before.with(change.key(), value));
    }
    String name = fields.find("name").map(Yaml::text).orElse(recipe.name());
    methods.add(
        name,
        new Method(
            name,
            lengthened(recipe, fields),
            fields.find("part").map(part -> part.as(Part::named))),
        entry);
  }

  /** An entry that is called "paper" means that recipe, and not the default under its name. */
  private static Recipe namesake(Fields fields) {
    String name = fields.find("name").map(Yaml::text).orElse("");
    return Recipe.ALL.stream()
        .filter(recipe -> recipe.name().equalsIgnoreCase(name))
        .findFirst()
        .orElse(Recipe.FAST);
  }

  private static Recipe lengthened(Recipe recipe, Fields fields) {
    return fields
        .find("steps")
        .map(steps -> recipe.with("steps", Integer.toString(steps.count())))
        .orElse(recipe);
  }
}
