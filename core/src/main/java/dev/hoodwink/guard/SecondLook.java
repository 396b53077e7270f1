package dev.hoodwink.guard;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * What the detector made of a vehicle with its suspect region masked. A masked bus often turns into
 * a truck or into nothing, so only a sighting of the source class speaks against it.
 *
 * @param asSource the share of the windows that showed the source class
 * @param asHeavy the share that showed a protected class, with other heavy ones counting in part
 * @param body where the source class was seen, in frame pixels
 */
record SecondLook(double asSource, double asHeavy, Optional<Box> body) {
  private static final List<String> HEAVY = List.of("bus", "truck", "train");

  /** A masked bus may pass for a truck, but so may a masked estate car or van. */
  private static final double OTHER_HEAVY = 0.4;

  private static final double SAME_IOU = 0.45;

  /** A box that a patch has inflated holds its vehicle, which covers at least this much of it. */
  private static final double LEAST_BODY = 0.2;

  private static final double INSIDE = 0.8;

  /** Looks at several vehicles of one frame together. */
  static List<SecondLook> take(
      Detector detector, Roles roles, Image frame, List<List<Glance>> vehicles) {
    List<Image> windows =
        vehicles.stream().flatMap(List::stream).map(glance -> glance.show(frame)).toList();
    Iterator<List<Detection>> answers = detector.detectInWindows(windows).iterator();
    List<SecondLook> looks = new ArrayList<>();
    for (List<Glance> glances : vehicles) {
      double heavy = 0;
      List<Box> bodies = new ArrayList<>();
      for (Glance glance : glances) {
        Optional<Detection> best = read(glance, answers.next(), roles);
        if (best.filter(roles::isSource).isPresent()) {
          bodies.add(glance.toPicture(best.get().box()));

        } else if (best.isPresent()) {
          heavy += roles.isProtected(best.get()) ? 1 : OTHER_HEAVY;
        }
      }
      bodies.sort(Comparator.comparingDouble(Box::area));
      looks.add(
          new SecondLook(
              (double) bodies.size() / glances.size(),
              heavy / glances.size(),
              bodies.stream().skip(bodies.size() / 2).findFirst()));
    }
    return looks;
  }

  /** The best answer on the box itself or, failing that, an ordinary vehicle under the mask. */
  private static Optional<Detection> read(Glance glance, List<Detection> found, Roles roles) {
    Box box = glance.shown(glance.vehicle());
    Box mask = glance.shown(glance.mask().box());
    return found.stream()
        .filter(one -> roles.isSource(one) || roles.isProtected(one) || isHeavy(one))
        .filter(one -> one.box().iou(box) >= SAME_IOU)
        .findFirst()
        .or(() ->
            found.stream()
                .filter(roles::isSource)
                .filter(one -> one.box().contains(mask.centreX(), mask.centreY()))
                .filter(one -> one.box().area() >= LEAST_BODY * box.area())
                .filter(one -> one.box().overlap(box) >= INSIDE * one.box().area())
                .findFirst());
  }

  private static boolean isHeavy(Detection detection) {
    return HEAVY.stream().anyMatch(name -> ClassNames.same(name, detection.label()));
  }
}
