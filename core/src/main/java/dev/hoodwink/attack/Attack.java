package dev.hoodwink.attack;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Palette;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Trains a universal patch. Each setter changes this attack and returns it; the detectors' weights
 * never change. The same seed and steps give the same patch on the same machine.
 */
public final class Attack {
  private static final double SECONDS_BETWEEN_CHECKPOINTS = 3;

  private final List<Detector> detectors;
  private String source = StandardClasses.SOURCE;
  private String target = StandardClasses.TARGET;
  private Scene scene = Scene.STANDARD;
  private Recipe recipe;
  private Palette palette = Palette.DEFAULT;
  private long seed;
  private Progress progress = Progress.NONE;
  private BooleanSupplier stop = () -> false;
  private BiFunction<Detector, Footage, Detector> finder = (detector, frames) -> detector;
  private @Nullable Budget budget;
  private @Nullable Adaptation adaptation;
  private @Nullable Path checkpoint;
  private boolean resume;

  private Attack(List<Detector> detectors) {
    this.detectors = detectors;
    this.recipe =
        Recipe.FAST.sizedFor(
            detectors.getFirst() instanceof GraphDetector first && first.device().isGpu());
  }

  public static Attack on(Detector... detectors) {
    return on(List.of(detectors));
  }

  /** Several detectors train one patch on their mean loss. */
  public static Attack on(List<? extends Detector> detectors) {
    require(!detectors.isEmpty(), "an attack needs at least one model");
    return new Attack(List.copyOf(detectors));
  }

  /** The classes by name; by default a car is to be reported as a bus. */
  public Attack switching(String source, String target) {
    this.source = source;
    this.target = target;
    return this;
  }

  public Attack in(Scene scene) {
    this.scene = scene;
    return this;
  }

  /** In place of {@link Recipe#FAST}, which is {@link Recipe#sizedFor} the first model's device. */
  public Attack recipe(Recipe recipe) {
    this.recipe = recipe;
    return this;
  }

  /** The colours of the printer, for the non-printability loss. */
  public Attack palette(Palette palette) {
    this.palette = palette;
    return this;
  }

  /** Takes this many steps, in place of the recipe's number or a time. */
  public Attack steps(int steps) {
    this.budget = Budget.ofSteps(steps);
    return this;
  }

  /** Optimises for this long, so the patch depends on the machine's speed. */
  public Attack time(Duration time) {
    this.budget = Budget.ofTime(time);
    return this;
  }

  public Attack seed(long seed) {
    this.seed = seed;
    return this;
  }

  public Attack progress(Progress progress) {
    this.progress = progress;
    return this;
  }

  /** Asked after each step; once it is true, the best patch so far is returned. */
  public Attack stopWhen(BooleanSupplier stop) {
    this.stop = stop;
    return this;
  }

  /**
   * Wraps the detector that is about to find the vehicles in some clean frames, as a cache does.
   */
  public Attack findingWith(BiFunction<Detector, Footage, Detector> finder) {
    this.finder = finder;
    return this;
  }

  /** Trains to beat a defence too. */
  public Attack against(Adaptation adaptation) {
    this.adaptation = adaptation;
    return this;
  }

  /**
   * Saves the state to the file every few seconds and when stopped. The caller deletes it once the
   * patch is safe.
   *
   * @param resume whether to go on from the file if it exists, to the patch of an unbroken run
   */
  public Attack checkpoint(Path file, boolean resume) {
    this.checkpoint = file;
    this.resume = resume;
    return this;
  }

  /** As {@link #run}, for the patch alone. */
  public Patch train(Footage... clips) {
    return run(List.of(clips)).patch();
  }

  /**
   * Trains on all the frames given; pass {@link Split#training} to keep some for scoring.
   *
   * @throws BadInputException if a model has no gradients or lacks a class, a clip has no usable
   *     vehicle, or the checkpoint is of another run
   */
  public Training run(List<Footage> clips) {
    require(!clips.isEmpty(), "an attack needs footage");
    clips.forEach(
        clip -> require(clip.frameCount() > 0, "%s has no frame to train on", clip.name()));
    List<Victim> victims = detectors.stream().map(one -> Victim.of(one, source, target)).toList();
    Budget length = budget == null ? Budget.ofSteps(recipe.descent().steps()) : budget;
    boolean bfloat16 = victims.getFirst().detector().usesBfloat16(recipe.views().precision());
    int frames = recipe.views().framesFor(length.likelySteps(bfloat16) * recipe.descent().batch());
    List<List<Example>> examples =
        victims.stream()
            .map(victim ->
                new Examples(victim, scene, recipe.views(), finder, progress).of(clips, frames))
            .toList();
    Provenance run = describe(clips, examples.get(0));

    State state =
        start(new Checkpoint(run, length, State.fresh(recipe.descent().side(), examples)));
    List<Pool> pools =
        IntStream.range(0, victims.size())
            .mapToObj(i ->
                new Pool(
                    victims.get(i),
                    examples.get(i),
                    recipe.views(),
                    state.losses.get(i),
                    state.masteries.get(i)))
            .toList();
    boolean finished =
        optimise(
            new Trainer(recipe, palette, new Gradients(recipe, adaptation), pools, seed),
            new Checkpoint(run, length, state));
    Image image =
        recipe
            .descent()
            .canvas(finished || state.bestLoss == Double.MAX_VALUE ? state.pixels : state.best)
            .toImage();
    return new Training(
        Patch.of(image, run.after(state.step, state.curve.points(state.step))),
        finished,
        state.seconds,
        state.cars);
  }

  private State start(Checkpoint fresh) {
    if (!resume || checkpoint == null) {
      return fresh.state();
    }
    State state = Files.exists(checkpoint) ? fresh.resumedFrom(checkpoint) : fresh.state();
    progress.note(
        state.step > 0
            ? "Resuming after step " + state.step
            : "There is no checkpoint yet, so training starts afresh");
    return state;
  }

  private boolean optimise(Trainer trainer, Checkpoint current) {
    State state = current.state();
    Budget length = current.budget();
    double saved = state.seconds;
    try (Progress.Stage stage = progress.begin("Training", length.units())) {
      while (length.spent(state) < 1) {
        long start = System.nanoTime();
        trainer.step(state, length);
        state.seconds += (System.nanoTime() - start) / 1e9;
        boolean stopped = stop.getAsBoolean() && length.spent(state) < 1;
        stage.update(
            Math.round(Math.min(1, length.spent(state)) * length.units()),
            String.format(Locale.ROOT, "%.0f%% switched", state.curve.recentSwitched(state.step)));

        if (checkpoint != null
            && (stopped || state.seconds - saved > SECONDS_BETWEEN_CHECKPOINTS)) {
          Checkpoint.FORMAT.write(current, checkpoint);
          saved = state.seconds;
        }
        if (stopped) {
          return false;
        }
      }
    }
    return true;
  }

  private Provenance describe(List<Footage> clips, List<Example> examples) {
    Map<String, String> settings = new LinkedHashMap<>(recipe.settings());
    settings.put("palette", palette.equals(Palette.DEFAULT) ? "default" : palette.toString());
    double aspect =
        examples.stream()
            .flatMapToDouble(example ->
                example.cars().stream()
                    .mapToDouble(car ->
                        car.patch().width()
                            / car.patch().height()
                            * example.fit().gainY()
                            / example.fit().gainX()))
            .average()
            .orElseThrow();
    return new Provenance(
        Version.CURRENT,
        source,
        target,
        detectors.stream().map(Detector::info).toList(),
        clips.stream().map(Provenance.Clip::of).toList(),
        scene,
        recipe.name(),
        settings,
        adaptation == null ? null : adaptation.name(),
        seed,
        0,
        aspect,
        List.of());
  }
}
