package dev.hoodwink.study;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Recipe;
import dev.hoodwink.attack.Training;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.AdaptiveAttack;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Trains one patch on a camera's training frames.
 *
 * @param origin the recipe's name in the study file, which is no part of the hash
 * @param against the guard that the patch is to beat, if any
 */
record PatchRun(
    Input<Camera> camera,
    List<Input<Model>> models,
    String source,
    String target,
    Scene scene,
    String origin,
    Recipe recipe,
    long seed,
    @Nullable ProfileRun against)
    implements Run<Patch> {

  @Override
  public String label() {
    return (against == null ? "" : "adaptive ")
        + target
        + " patch for "
        + models.stream().map(model -> model.origin().name()).collect(Collectors.joining(" + "))
        + " on "
        + camera.origin().name()
        + Run.unusual(origin, scene.part().toString(), "seed " + seed);
  }

  @Override
  public List<Run<?>> needs() {
    return against == null ? List.of() : List.of(against);
  }

  @Override
  public Patch compute(Worker worker) {
    Progress progress = worker.progress(this);
    List<Footage> clips = List.of(worker.footage(camera).split().training());
    Attack attack =
        Attack.on(models.stream().map(worker::detector).toList())
            .switching(source, target)
            .in(scene)
            .recipe(recipe)
            .seed(seed)
            .progress(progress)
            .findingWith((detector, frames) ->
                new TrainingDetections(
                        camera.fingerprint(),
                        Model.fingerprint(detector.info()),
                        recipe.views().precision())
                    .replaying(detector, frames, worker.site(), progress));
    Training training =
        against == null
            ? attack.run(clips)
            : AdaptiveAttack.train(attack, against.guard(worker), clips);
    return training.patch();
  }

  @Override
  public String pattern() {
    return "patch-*.png";
  }

  @Override
  public Patch read(Path file) {
    return PatchFile.read(file);
  }

  @Override
  public void write(Patch result, Path file) {
    PatchFile.write(result, file);
  }
}
