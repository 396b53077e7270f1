package dev.hoodwink.guard;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Fit;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Size;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The guard's memory of one stream. Not thread-safe. */
final class Watch {
  /** In the model's input pixels. A patch has no hold on less, and a second look nothing to see. */
  private static final double SMALLEST_CLAIM = 14;

  private static final double SMALLEST_INFLATED = 32;

  private final Detector detector;
  private final Roles roles;
  private final double frameRate;
  private final Size frame;
  private final Fit fit;
  private final Traffic traffic;
  private final Sizes sizes;
  private final Map<Vehicle, Dossier> dossiers = new HashMap<>();

  Watch(Detector detector, Roles roles, Size frame, double frameRate, Sizes sizes) {
    this.detector = detector;
    this.roles = roles;
    this.frameRate = frameRate;
    this.frame = frame;
    this.fit = detector.info().resizing().fit(frame);
    this.traffic = new Traffic(roles, frame, frameRate);
    this.sizes = sizes;
  }

  Watched rule(Detected seen) {
    List<Vehicle> owners = traffic.follow(seen, this::forget);
    owners.forEach(one -> one.takeNewFootprint().ifPresent(step -> sizes.check(one.id(), step)));
    Map<Vehicle, Dossier> open = open(seen, owners);
    int looks = 0;
    if (!open.isEmpty()) {
      SizeMap map = sizes.map(traffic.present());
      looks = look(seen.frame(), open.values().stream().filter(Dossier::wantsLook).toList(), map);
      open.forEach((vehicle, dossier) -> dossier.judge(map, vehicle.past()));
    }
    return new Watched(
        seen.frame(),
        IntStream.range(0, owners.size())
            .mapToObj(i -> ruling(seen.detections().get(i), owners.get(i)))
            .toList(),
        looks);
  }

  /** The dossiers of the vehicles that claim a protected class in this frame. */
  private Map<Vehicle, Dossier> open(Detected seen, List<Vehicle> owners) {
    Map<Vehicle, Dossier> open = new LinkedHashMap<>();
    for (int i = 0; i < owners.size(); i++) {
      Detection detection = seen.detections().get(i);
      Vehicle owner = owners.get(i);
      boolean doubted = roles.isProtected(detection) || isOverruled(detection, owner);
      if (doubted && side(detection) >= SMALLEST_CLAIM && !open.containsKey(owner)) {
        Claim claim = Claim.of(detection, seen, roles);
        Dossier dossier = dossiers.computeIfAbsent(owner, one -> new Dossier(roles, frame, claim));
        dossier.open(claim, seen.frame().index() / frameRate);
        open.put(owner, dossier);
      }
    }
    return open;
  }

  private int look(Frame now, List<Dossier> due, SizeMap map) {
    RandomGenerator random = new SplittableRandom(now.index());
    List<List<Glance>> glances =
        due.stream()
            .map(Dossier::claim)
            .map(claim -> Glance.at(claim.box(), claim.texture(), inflation(claim, map), random))
            .toList();
    List<SecondLook> looks = SecondLook.take(detector, roles, now.image(), glances);
    for (int i = 0; i < looks.size(); i++) {
      due.get(i).add(looks.get(i));
    }
    return looks.size();
  }

  /** A patch that fails for a frame often gives a third label, which is corrected too. */
  private boolean isOverruled(Detection raw, Vehicle owner) {
    Dossier dossier = dossiers.get(owner);
    return dossier != null && dossier.isConvicted() && !roles.isSource(raw);
  }

  private Ruling ruling(Detection raw, Vehicle owner) {
    Dossier dossier = dossiers.get(owner);
    return dossier != null && isOverruled(raw, owner)
        ? new Ruling(raw, dossier.correct(raw), owner.id(), dossier.alert())
        : new Ruling(raw, raw, owner.id(), null);
  }

  /**
   * How far the box is surely larger than a usual one. In a far or half-hidden box, a search for a
   * smaller vehicle would only find the one in front.
   */
  private double inflation(Claim claim, SizeMap map) {
    return claim.covered() || side(claim.detection()) < SMALLEST_INFLATED
        ? 1
        : map.leastRatio(claim.box(), frame);
  }

  private double side(Detection detection) {
    Box box = fit.toInput(detection.box());
    return Math.min(box.width(), box.height());
  }

  private void forget(Vehicle gone) {
    sizes.remember(gone);
    dossiers.remove(gone);
  }
}
