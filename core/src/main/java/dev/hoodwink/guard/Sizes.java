package dev.hoodwink.guard;

import dev.hoodwink.support.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The size map of one stream: the profile's for as long as passing traffic fits it, and otherwise
 * one of the vehicles seen so far. A camera that was turned, or another camera of the same shape,
 * is thus noticed.
 */
final class Sizes {
  private static final int CHECKED_VEHICLES = 20;
  private static final double MISFIT_RATIO = 1.35;
  private static final double MISFIT_DOUBT = 0.3;

  /** Apart, so that a borderline profile does not bring a message with every vehicle. */
  private static final double DISTRUST_ABOVE = 0.6;

  private static final double TRUST_BELOW = 0.25;

  private final List<List<Footprint>> learned;
  private final Progress progress;
  private final Deque<List<Footprint>> passed = new ArrayDeque<>();
  private final Map<Integer, Boolean> misfits = new LinkedHashMap<>();
  private boolean trusted = true;

  Sizes(List<List<Footprint>> learned, Progress progress) {
    this.learned = learned;
    this.progress = progress;
  }

  SizeMap map(Collection<Vehicle> present) {
    if (trusted && learned.size() >= SizeMap.ENOUGH_VEHICLES) {
      return new SizeMap(learned);
    }
    List<List<Footprint>> known = new ArrayList<>(trusted ? learned : List.of());
    known.addAll(passed);
    present.forEach(vehicle -> vehicle.ordinaryPath().ifPresent(known::add));
    return new SizeMap(known);
  }

  void remember(Vehicle gone) {
    gone.ordinaryPath().ifPresent(passed::addLast);
    if (passed.size() > SizeMap.MOST_VEHICLES) {
      passed.removeFirst();
    }
  }

  /** Holds an ordinary vehicle's newest footprint against the profile. */
  void check(int track, Footprint seen) {
    if (learned.size() < SizeMap.ENOUGH_VEHICLES) {
      return;
    }
    misfits.remove(track);
    misfits.put(
        track,
        new SizeMap(learned)
            .compare(seen)
            .filter(size -> Math.max(size.ratio(), 1 / size.ratio()) < MISFIT_RATIO)
            .filter(size -> size.doubt() < MISFIT_DOUBT)
            .isEmpty());
    if (misfits.size() > CHECKED_VEHICLES) {
      misfits.remove(misfits.keySet().iterator().next());
    }
    double share = (double) Collections.frequency(misfits.values(), true) / misfits.size();
    if (misfits.size() >= SizeMap.ENOUGH_VEHICLES
        && (trusted ? share > DISTRUST_ABOVE : share < TRUST_BELOW)) {
      trusted = !trusted;
      progress.note(
          trusted
              ? "The traffic fits the profile again"
              : "The traffic does not fit the profile: is it of another camera, or has this one"
                  + " moved? Sizes now come from passing vehicles");
    }
  }
}
