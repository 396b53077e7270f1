package dev.hoodwink.study;

import dev.hoodwink.attack.Recipe;
import dev.hoodwink.evaluation.Conditions;
import dev.hoodwink.placement.Part;
import java.util.List;
import java.util.Optional;

/**
 * One grid of a study: a patch for every combination, and where each is scored.
 *
 * @param parts an empty one stands for each camera's own
 */
record Experiment(
    String name,
    List<Camera> cameras,
    List<Ensemble> ensembles,
    List<Method> methods,
    List<String> targets,
    List<Optional<Part>> parts,
    List<Defence> guards,
    List<Condition> conditions,
    List<Long> seeds,
    List<Transfer> transfer) {

  /** The models that one patch is trained on, which is often a single one. */
  record Ensemble(String name, List<Model> models) {}

  /**
   * A way of training.
   *
   * @param part where the patch lies in training, if not where it is scored
   */
  record Method(String name, Recipe recipe, Optional<Part> part) {}

  /** What stands between the frames and the score. */
  enum Defence {
    NONE,
    GUARD,
    /** The guard, and a patch that was trained to beat it. */
    ADAPTIVE,
    LGS,
    JPEG;

    boolean isGuard() {
      return this == GUARD || this == ADAPTIVE;
    }
  }

  /** How the patch is pasted for scoring. */
  enum Condition {
    DIGITAL,
    CAMERA,
    WIDE,
    NARROW;

    Conditions conditions() {
      return switch (this) {
        case DIGITAL -> Conditions.DIGITAL;
        case CAMERA -> Conditions.CAMERA;
        case WIDE -> Conditions.DIGITAL.withStretch(Conditions.WIDE);
        case NARROW -> Conditions.DIGITAL.withStretch(Conditions.NARROW);
      };
    }
  }

  /** Where a patch is scored, besides the camera and the models that it was trained on. */
  enum Transfer {
    CAMERAS,
    MODELS,
    NONE
  }

  /** The guard follows vehicles, so it and all that is compared with it need every frame. */
  boolean followsVehicles() {
    return guards.stream().anyMatch(Defence::isGuard);
  }
}
