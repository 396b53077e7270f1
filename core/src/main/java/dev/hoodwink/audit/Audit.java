package dev.hoodwink.audit;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Training;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Remembering;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Remarked;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Trains a patch on the first three quarters of some footage, and scores it on the rest: as it is,
 * through a camera, beside a random control and through the guard. Each setter changes this audit
 * and returns it.
 */
public final class Audit {
  /** The most held-out frames that are scored, of each clip, however long it is. */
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
  private boolean guarded = true;
  private @Nullable Path checkpoint;
  private boolean resume;
  private Consumer<Attack> training = attack -> {};
  private Consumer<Training> trained = result -> {};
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

  /** As {@link Attack#checkpoint}, for the first patch. The adaptive one always starts afresh. */
  public Audit checkpoint(Path file, boolean resume) {
    this.checkpoint = file;
    this.resume = resume;
    return this;
  }

  /** Whether to try the guard, and a patch that is trained to beat it; by default, yes. */
  public Audit guarded(boolean guarded) {
    this.guarded = guarded;
    return this;
  }

  /** Hands over the patch before it is scored, also if training was stopped. */
  public Audit whenTrained(Consumer<Training> keeper) {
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
    List<Split> clips = recordings.stream().map(Audit::split).toList();
    Terms terms = new Terms(source, target, scene, seed, mostFrames, progress);
    models.forEach(Detectors::trainable);
    List<Bench> benches =
        Stream.concat(models.stream(), victims.stream())
            .map(model -> new Bench(model, terms))
            .toList();
    benches.forEach(bench -> bench.survey(clips));

    // Both patches are trained on the same vehicles, which are found once.
    Map<ModelInfo, Detector> finders = new HashMap<>();
    BiFunction<Detector, Footage, Detector> finder =
        (model, frames) -> finders.computeIfAbsent(model.info(), first -> new Remembering(model));
    Patch patch = train(attack(models, progress, finder), clips);
    List<ModelResult> scores =
        IntStream.range(0, benches.size())
            .mapToObj(i -> benches.get(i).score(patch, i < models.size()))
            .toList();
    Bench first = benches.get(0);
    Defence defence =
        guarded
            ? first
                .guardTrial()
                .run(
                    patch,
                    attack(
                        models.subList(0, 1), new Remarked(progress, "against the guard"), finder))
                .orElse(null)
            : null;
    AuditResults results =
        new AuditResults(
            synthetic,
            patch.provenance().orElseThrow(),
            scores,
            defence == null ? null : defence.result());
    return new Findings(patch, results, first.examples(patch, EXAMPLES), defence);
  }

  private static Split split(Footage recording) {
    Split split = recording.split();
    require(
        split.training().frameCount() > 0,
        "%s is a single frame, and an audit needs a video",
        recording.name());
    return split;
  }

  private Patch train(Attack attack, List<Split> clips) {
    if (checkpoint != null) {
      attack.checkpoint(checkpoint, resume);
    }
    Training result = attack.run(clips.stream().map(Split::training).toList());
    trained.accept(result);
    if (!result.finished()) {
      throw new CancellationException();
    }
    return result.patch();
  }

  private Attack attack(
      List<Detector> detectors, Progress listener, BiFunction<Detector, Footage, Detector> finder) {
    Attack attack =
        Attack.on(detectors)
            .switching(source, target)
            .in(scene)
            .seed(seed)
            .progress(listener)
            .findingWith(finder);
    training.accept(attack);
    return attack;
  }
}
