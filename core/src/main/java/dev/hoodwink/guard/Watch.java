package dev.hoodwink.guard;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The guard's memory of one stream. Not thread-safe. */
final class Watch {
  private static final double LARGEST_ORDINARY = 1.3;

  private final @Nullable Profile profile;
  private final Roles roles;
  private final double frameRate;
  private @Nullable Traffic traffic;

  Watch(
      Detector detector,
      @Nullable Profile profile,
      Roles roles,
      double frameRate,
      Progress progress) {
    this.profile = profile;
    this.roles = roles;
    this.frameRate = frameRate;
  }

  Watched rule(Detected seen) {
    Size size = seen.frame().image().size();
    if (traffic == null) {
      if (profile != null) {
        profile.requireShape(size);
      }
      traffic = new Traffic(roles, size, frameRate);
    }
    SizeMap sizes = new SizeMap(profile == null ? List.of() : profile.vehicles());
    List<Vehicle> owners = traffic.follow(seen, gone -> {});
    List<Ruling> rulings = new ArrayList<>();
    for (int i = 0; i < owners.size(); i++) {
      Detection raw = seen.detections().get(i);
      boolean small =
          roles.isProtected(raw)
              && sizes
                  .compare(Footprint.of(raw.box(), size))
                  .filter(comparison -> comparison.ratio() < LARGEST_ORDINARY)
                  .isPresent();
      rulings.add(
          new Ruling(
              raw,
              small ? new Detection(roles.source(), raw.score(), raw.box()) : raw,
              owners.get(i).id(),
              small ? new Alert(List.of(Evidence.SIZE), "the size of a " + roles.source()) : null));
    }
    return new Watched(seen.frame(), rulings, 0);
  }
}
