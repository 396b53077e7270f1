package dev.hoodwink.audit;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Training;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains a patch on the first three quarters of some footage, and scores it on the rest: as it is,
 * through a camera, and beside a random control. Each setter changes this audit and returns it.
 */
public final class Audit {
  /** The most held-out frames that are scored, so that an hour costs little more than a minute. */
  public static final int SCORED_FRAMES = 400;

  private static final int EXAMPLES = 8;

  private final List<Detector> models;
  private List<Detector> victims = List.of();
  private String source = StandardClasses.SOURCE;
  private String target = StandardClasses.TARGET;
  private Scene scene = Scene.STANDARD;
  private long seed;
  private int mostFrames = SCORED_FRAMES;
  private boolean synthetic;
  private Consumer<Attack> training = attack -> {};
  private Consumer<Patch> trained = patch -> {};
  private Progress progress = Progress.NONE;

  private Audit(List<Detector> models) {
    this.models = models;
  }

  public static Audit on(Detector... models) {
    return on(List.of(models));
  }

  /**
   * One patch is trained on all these. The first gives the headline figures. The caller closes
   * them.
   */
  public static Audit on(List<? extends Detector> models) {
    require(!models.isEmpty(), "an audit needs at least one model");
    return new Audit(List.copyOf(models));
  }

  /** Further models, which are scored and not trained on. They need no gradients. */
  public Audit victims(List<? extends Detector> victims) {
    this.victims = List.copyOf(victims);
    return this;
  }

  public Audit switching(String source, String target) {
    this.source = source;
    this.target = target;
    return this;
  }

  public Audit in(Scene scene) {
    this.scene = scene;
    return this;
  }

  /** Of training, the control and the camera. */
  public Audit seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Scores at most this many held-out frames of each clip, in place of {@link #SCORED_FRAMES}. */
  public Audit atMost(int frames) {
    this.mostFrames = frames;
    return this;
  }

  /** Makes the results and the report say that neither the footage nor the model is real. */
  public Audit synthetic() {
    this.synthetic = true;
    return this;
  }

  /** Sets anything else about training, such as {@code attack -> attack.steps(500)}. */
  public Audit training(Consumer<Attack> settings) {
    this.training = settings;
    return this;
  }

  /** Hands over the patch before it is scored, also if training was stopped. */
  public Audit whenTrained(Consumer<Patch> keeper) {
    this.trained = keeper;
    return this;
  }

  public Audit progress(Progress progress) {
    this.progress = progress;
    return this;
  }

  public Findings run(Footage... recordings) {
    return run(List.of(recordings));
  }

  /**
   * Audits whole recordings, each of which is split here.
   *
   * @throws BadInputException before any training, if a model lacks a class or finds no usable
   *     vehicle, or one that is to be trained on has no gradients
   * @throws CancellationException if {@link Attack#stopWhen} ended the training
   */
  public Findings run(List<Footage> recordings) {
    List<Split> splits = recordings.stream().map(Audit::split).toList();
    List<Bench> benches = benches(splits.stream().map(Split::heldOut).toList());
    Training result = attack().run(splits.stream().map(Split::training).toList());
    Patch patch = result.patch();
    trained.accept(patch);
    if (!result.finished()) {
      throw new CancellationException();
    }
    List<ModelResult> scores =
        IntStream.range(0, benches.size())
            .mapToObj(i -> benches.get(i).score(patch, seed, i < models.size()))
            .toList();
    return new Findings(
        patch,
        new AuditResults(synthetic, patch.provenance().orElseThrow(), scores, null),
        benches.get(0).examples(patch, EXAMPLES));
  }

  private static Split split(Footage recording) {
    Split split = recording.split();
    require(
        split.training().frameCount() > 0,
        "%s is a single frame, and an audit needs a video",
        recording.name());
    return split;
  }

  /** Every model is checked before the first is run. */
  private List<Bench> benches(List<Footage> heldOut) {
    models.forEach(Detectors::trainable);
    List<Detector> all = Stream.concat(models.stream(), victims.stream()).toList();
    List<Evaluator> evaluators = all.stream().map(this::evaluator).toList();
    return IntStream.range(0, all.size())
        .mapToObj(i -> Bench.of(all.get(i), evaluators.get(i), heldOut, progress))
        .toList();
  }

  private Evaluator evaluator(Detector model) {
    try {
      return Evaluator.of(model).switching(source, target).in(scene).atMost(mostFrames);
    } catch (BadInputException e) {
      throw new BadInputException(model.info().name() + ": " + e.getMessage(), e);
    }
  }

  private Attack attack() {
    Attack attack =
        Attack.on(models).switching(source, target).in(scene).seed(seed).progress(progress);
    training.accept(attack);
    return attack;
  }
}
