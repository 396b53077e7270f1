package dev.hoodwink.cli;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.guard.Baseline;
import dev.hoodwink.guard.Guard;
import dev.hoodwink.guard.Profile;
import dev.hoodwink.guard.Roles;
import dev.hoodwink.support.Choices;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A defence to score through. */
final class DefenceOptions {
  @Option(
      names = "--guard",
      paramLabel = "PROFILE",
      description =
          "Score through the guard, on consecutive frames and with the patch on for each"
              + " vehicle's whole passage.")
  @Nullable Path profile;

  @Option(
      names = "--baseline",
      paramLabel = "NAME",
      description = "Score through lgs (Local Gradients Smoothing) or jpeg instead.")
  @Nullable String baseline;

  boolean isGuard() {
    return profile != null;
  }

  /**
   * The defended detector, if a defence was named.
   *
   * @param named whether the user typed the attack's classes, which the guard then takes
   */
  Optional<Detector> around(
      Detector detector,
      Footage footage,
      Supplier<Roles> attack,
      boolean named,
      Progress progress) {
    require(profile == null || baseline == null, "give --guard or --baseline, not both");
    if (profile != null) {
      return Optional.of(
          guard(profile, detector, List.of(footage), attack.get(), named).progress(progress));
    }
    return Optional.ofNullable(baseline)
        .map(name -> Choices.of("--baseline", name, Baseline.class).around(detector));
  }

  /** The profile's guard, checked against the footage and the attack before any work is done. */
  static Guard guard(
      Path file, Detector detector, List<Footage> clips, Roles attack, boolean named) {
    Profile profile = Profile.read(file);
    clips.forEach(clip -> profile.requireShape(clip.size()));
    Guard guard = Guard.of(detector, profile);
    Guard fitting = guard.with(attack);
    if (guard.roles().targets().containsAll(fitting.roles().targets())) {
      return guard;
    }
    require(
        named,
        "%s does not protect '%s'; add --target %2$s to protect it",
        file,
        attack.targets().get(0));
    return fitting;
  }
}
