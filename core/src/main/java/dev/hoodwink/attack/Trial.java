package dev.hoodwink.attack;

import dev.hoodwink.detector.Candidate;
import dev.hoodwink.detector.Fit;
import dev.hoodwink.detector.Head;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Pass;
import dev.hoodwink.patch.Canvas;
import dev.hoodwink.patch.Distortion;
import dev.hoodwink.placement.Carrier;
import java.nio.FloatBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** One patched picture on its way through one model. Boxes are in the picture's pixels. */
public final class Trial {
  /** Of the recipe's share. While a model resists, more costs switches and gains none on film. */
  private static final double LEAST_FILMED = 0.3;

  private final Victim victim;
  private final Fit fit;
  private final Rect window;
  private final Draw draw;
  private final Canvas canvas;
  private final Box firstCar;
  private List<Carrier> cars;
  private final RandomGenerator random;
  private final Pass pass;
  private final int slot;
  private final BitSet filmed = new BitSet();
  private List<FloatBuffer> outputs = List.of();

  Trial(Victim victim, Draw draw, Pass pass, int slot) {
    this.random = new SplittableRandom(draw.seed());
    this.draw = draw;
    Example example = draw.staged(random);
    this.victim = victim;
    this.fit = example.fit();
    this.window = draw.window();
    this.canvas = Canvas.of(example.input().crop(window, Resizing.PADDING));
    this.cars =
        example.cars().stream()
            .map(c -> new Carrier(c.frame(), c.track(), inWindow(c.car()), inWindow(c.patch())))
            .toList();
    this.firstCar = cars.get(0).car();
    this.pass = pass;
    this.slot = slot;
  }

  public Victim victim() {
    return victim;
  }

  public Canvas canvas() {
    return canvas;
  }

  /** The vehicles that carry the patch. */
  public List<Carrier> cars() {
    return cars;
  }

  /** Sets the boxes on which the target class is to be reported, before the network runs. */
  public void aimAt(List<Carrier> goals) {
    cars = List.copyOf(goals);
  }

  /** The size of the camera's frame. */
  public Size frame() {
    return fit.frame();
  }

  /** Seeded for this picture alone. */
  public RandomGenerator random() {
    return random;
  }

  public Pass pass() {
    return pass;
  }

  /** The box of the camera's frame that lies on the first vehicle as this one does here. */
  public Box toFrame(Box box) {
    return fit.toFrame(Viewpoint.alike(box, firstCar, draw.example().cars().get(0).car(), 1));
  }

  /** As {@link Head#candidates}, once the network has run. */
  public List<Candidate> candidates(Box area, double floor) {
    return victim.detector().head().candidates(outputs, canvas.size(), slot, area, floor);
  }

  /** Draws the patch on each vehicle, as {@link Distortion#draw} does. */
  void wear(Canvas patch, float[] gradient, Distortion distortion) {
    double share = distortion.filmed() * (LEAST_FILMED + (1 - LEAST_FILMED) * draw.harshness());
    for (int i = 0; i < cars.size(); i++) {
      Carrier car = cars.get(i);
      filmed.set(i, random.nextDouble() < share);
      distortion.draw(patch, gradient, canvas, car.car(), car.patch(), fit, isFilmed(i), random);
    }
  }

  /** Puts the picture in its place among the network's inputs. */
  void show(FloatBuffer input) {
    input.put(slot * canvas.pixels().length, canvas.pixels());
  }

  /** Takes the gradient back to the patch. The picture has served, so its memory takes it. */
  void passBack(FloatBuffer byPixel) {
    byPixel.get(slot * canvas.pixels().length, canvas.pixels());
    canvas.backward(canvas);
  }

  Draw draw() {
    return draw;
  }

  /** Whether the vehicle of this number went through the print-and-camera model. */
  boolean isFilmed(int car) {
    return filmed.get(car);
  }

  void answer(List<FloatBuffer> outputs) {
    this.outputs = outputs;
  }

  /** How many of the vehicles the model reports as the target. */
  int switched(double iou) {
    ModelInfo info = victim.detector().info();
    String target = info.classes().names().get(victim.target());
    return (int)
        cars.stream()
            .map(Carrier::car)
            .filter(car ->
                victim
                    .detector()
                    .detections(candidates(car, info.suppression().confidence()))
                    .stream()
                    .anyMatch(found -> found.label().equals(target) && found.box().iou(car) >= iou))
            .count();
  }

  private Box inWindow(Box inInput) {
    return inInput.moved(-window.x(), -window.y());
  }
}
