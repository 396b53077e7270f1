package dev.hoodwink.study;

import dev.hoodwink.placement.Part;
import dev.hoodwink.placement.Scene;
import java.util.Optional;

/**
 * One camera of a study.
 *
 * @param video as the study file spells it
 * @param train false if no patch is trained on it, so that all its frames can be scored
 */
record Camera(String name, String video, Scene scene, boolean train) {
  /** The scene with the patch on this part, or else on the scene's own. */
  Scene sceneWith(Optional<Part> part) {
    return part.map(scene::withPart).orElse(scene);
  }
}
