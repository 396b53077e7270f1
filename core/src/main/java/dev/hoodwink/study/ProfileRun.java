package dev.hoodwink.study;

import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import java.nio.file.Path;
import java.util.List;

/** Learns a camera's normal traffic for the guard, from the training frames. */
record ProfileRun(Input<Camera> camera, Input<Model> model, Roles roles) implements Run<Profile> {
  Guard guard(Worker worker) {
    return Guard.of(worker.detector(model), load(worker.site()));
  }

  @Override
  public String label() {
    return "profile of " + camera.origin().name() + " for " + model.origin().name();
  }

  @Override
  public List<Run<?>> needs() {
    return List.of();
  }

  @Override
  public Profile compute(Worker worker) {
    return Profile.learn(
        worker.detector(model),
        worker.footage(camera).split().training(),
        roles,
        Profile.DEFAULT_FRAMES,
        worker.progress(this));
  }

  @Override
  public String pattern() {
    return "profile-*.json";
  }

  @Override
  public Profile read(Path file) {
    return Profile.read(file);
  }

  @Override
  public void write(Profile result, Path file) {
    result.write(file);
  }
}
