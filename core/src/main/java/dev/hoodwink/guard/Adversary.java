package dev.hoodwink.guard;

import dev.hoodwink.attack.Adaptation;
import dev.hoodwink.attack.Trial;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.patch.Canvas;
import dev.hoodwink.placement.Carrier;
import java.util.List;

/**
 * Training against the guard, with its own code and its profile. The usual objective already works
 * against the other two kinds of evidence, since it drives the source's label out at every
 * distance.
 */
record Adversary(Tactic tactic, SizeMap sizes) implements Adaptation {
  /** The share of pictures that go through a second look. */
  private static final double MASKED_SHARE = 0.4;

  private static final double COLOUR_WEIGHT = 200;

  @Override
  public String name() {
    return "guard:" + tactic;
  }

  @Override
  public double alter(Trial trial) {
    double loss = 0;
    if (tactic.includes(Tactic.SMOOTH)) {
      for (Carrier car : trial.cars()) {
        loss += ColourLoss.of(trial.canvas(), car.patch(), COLOUR_WEIGHT / trial.cars().size());
      }
    }
    if (tactic.includes(Tactic.INFLATE)) {
      trial.aimAt(
          trial.cars().stream()
              .map(car -> at(car, Inflation.goal(car.car(), trial, sizes), car.patch()))
              .toList());
    }
    if (tactic.includes(Tactic.MASK) && trial.random().nextDouble() < MASKED_SHARE) {
      glance(trial);
    }
    return loss;
  }

  @Override
  public boolean keepsScene() {
    return !tactic.includes(Tactic.MASK);
  }

  @Override
  public double addLoss(Trial trial) {
    return tactic.includes(Tactic.INFLATE) ? Inflation.addLoss(trial) : 0;
  }

  /** Replaces the picture by one window of a second look at its first vehicle. */
  private void glance(Trial trial) {
    Canvas canvas = trial.canvas();
    Image picture = canvas.toImage();
    Carrier car = trial.cars().get(0);
    double ratio = sizes.leastRatio(trial.toFrame(car.car()), trial.frame());
    List<Glance> glances =
        Glance.at(car.car(), Texture.of(picture, car.car()), ratio, trial.random());
    Glance glance = glances.get(trial.random().nextInt(glances.size()));
    Rect whole = Rect.of(canvas.size());
    canvas.update(
        whole, old -> Canvas.of(glance.show(picture).crop(whole, Resizing.PADDING)).pixels());
    canvas.onBackward(gradient ->
        gradient.update(whole, shown -> glance.gradient(new Canvas(whole.size(), shown))));
    trial.aimAt(List.of(at(car, glance.shown(glance.vehicle()), glance.mask().box())));
  }

  private static Carrier at(Carrier car, Box box, Box patch) {
    return new Carrier(car.frame(), car.track(), box, patch);
  }
}
