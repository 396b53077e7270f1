package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.StandardClasses;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Parallel;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores patches by the detector's own output on whole frames. It is immutable: each setting
 * returns a new evaluator.
 *
 * <p>A {@link Survey} holds the clean detections, so a patch, its control and other conditions can
 * share one. It may come from another detector: a guard is scored on the vehicles that the
 * unguarded detector found. The detector sees every surveyed frame, in order, through {@link
 * Detector#scan}, so it may have a memory.
 */
public final class Evaluator {
  private final Detector detector;
  private final String source;
  private final String target;
  private final Scene scene;
  private final Conditions conditions;
  private final int mostFrames;
  private final Progress progress;

  private Evaluator(
      Detector detector,
      String source,
      String target,
      Scene scene,
      Conditions conditions,
      int mostFrames,
      Progress progress) {
    this.detector = detector;
    this.source = source;
    this.target = target;
    this.scene = scene;
    this.conditions = conditions;
    this.mostFrames = mostFrames;
    this.progress = progress;
  }

  /** The standard protocol: from car to bus, on hoods. The caller closes the detector. */
  public static Evaluator of(Detector detector) {
    return new Evaluator(
        detector,
        StandardClasses.SOURCE,
        StandardClasses.TARGET,
        Scene.STANDARD,
        Conditions.DIGITAL,
        Sampling.SCORED_FRAMES,
        Progress.NONE);
  }

  /**
   * Sets the class that carries the patch, and the class that counts as a switch.
   *
   * @throws BadInputException if the model lacks one of them, or they are the same
   */
  public Evaluator switching(String source, String target) {
    Setup checked = Setup.of(detector.info(), source, target, null, null);
    return new Evaluator(
        detector, checked.source(), checked.target(), scene, conditions, mostFrames, progress);
  }

  /** Sets the placement for new surveys. A survey that is passed in keeps its own. */
  public Evaluator in(Scene scene) {
    return new Evaluator(detector, source, target, scene, conditions, mostFrames, progress);
  }

  public Evaluator under(Conditions conditions) {
    return new Evaluator(detector, source, target, scene, conditions, mostFrames, progress);
  }

  /** Samples longer footage down to this many frames; {@link Sampling#SCORED_FRAMES} by default. */
  public Evaluator atMost(int frames) {
    return new Evaluator(detector, source, target, scene, conditions, frames, progress);
  }

  /** Scores every frame that it is given, however many. */
  public Evaluator everyFrame() {
    return atMost(Integer.MAX_VALUE);
  }

  public Evaluator progress(Progress progress) {
    return new Evaluator(detector, source, target, scene, conditions, mostFrames, progress);
  }

  /**
   * Finds the vehicles in the footage or, if it is long, in a sample of it.
   *
   * @throws BadInputException if a class is unknown, or no vehicle can carry a patch
   */
  public Survey survey(Footage footage) {
    Setup setup = Setup.of(detector.info(), source, target, null, null);
    Footage sample = Sampling.forScoring(footage, mostFrames);
    if (sample.frameCount() < footage.frameCount()) {
      progress.note(
          String.format(
              Locale.ROOT,
              "Scoring %d of the %d frames offered from %s, in evenly spread runs",
              sample.frameCount(),
              footage.frameCount(),
              footage.name()));
    }
    return Survey.of(detector, sample, scene, setup.source(), progress).sampledFrom(footage);
  }

  /** Surveys the footage and scores the patch on it; throws as {@link #survey} does. */
  public Evaluation score(Patch patch, Footage footage) {
    return score(patch, survey(footage));
  }

  /** Scores the patch on several recordings, as one result. */
  public Evaluation score(Patch patch, List<Survey> surveys) {
    return Evaluation.pool(surveys.stream().map(survey -> score(patch, survey)).toList());
  }

  public Evaluation score(Patch patch, Survey survey) {
    // A plain network has no memory, so frames without a carrier cannot move its score.
    Footage frames =
        detector instanceof GraphDetector ? survey.framesWithCarriers() : survey.footage();
    return score(patch, survey, frames, frame -> {});
  }

  /**
   * Scores the patch on the survey's vehicles.
   *
   * @param eachFrame sees each patched frame with its detections, in order, on the caller's thread
   */
  public Evaluation score(Patch patch, Survey survey, Consumer<Detected> eachFrame) {
    return score(patch, survey, survey.footage(), eachFrame);
  }

  private Evaluation score(
      Patch patch, Survey survey, Footage footage, Consumer<Detected> eachFrame) {
    Setup setup = setup(patch, survey);
    List<Observation> observations = new ArrayList<>();
    try (Progress.Stage stage = progress.begin("Scoring", footage.frameCount());
        Stream<Detected> scan =
            detector.scan(new Pasting(patch, survey, conditions).onto(footage))) {
      Tally tally = Tally.EMPTY;
      int done = 0;
      for (Iterator<Detected> frames = scan.iterator(); frames.hasNext(); ) {
        Detected detected = frames.next();
        for (Carrier carrier : survey.carriersIn(detected.frame().index())) {
          Outcome outcome = setup.judge(carrier.car(), detected.detections());
          observations.add(
              new Observation(carrier.frame(), carrier.track(), carrier.car(), outcome));
          tally = tally.plus(Tally.of(outcome, 1));
        }
        eachFrame.accept(detected);
        stage.update(++done, tally.percent(Metric.SWITCHED) + "% switched");
      }
    }
    return new Evaluation(
        setup,
        List.of(
            Clip.of(
                survey.footage(),
                survey.framesOffered(),
                survey.scene(),
                survey.leftOut(),
                observations)));
  }

  /**
   * Scores footage of a patch that was printed, so nothing is pasted and nothing is sampled. With
   * no clean frame to compare with, the vehicle is followed under any label, and each frame in
   * which it is missed between two sightings counts as hidden. The scene's filters apply to the
   * followed box.
   *
   * @throws BadInputException if the subject is not found, is ambiguous, or never passes the
   *     filters
   */
  public Evaluation scorePrinted(Footage footage, Subject subject) {
    Setup setup = Setup.of(detector.info(), source, target, null, null);
    Filming filming = new Filming(footage, setup, scene, progress);
    return new Evaluation(setup, List.of(filming.score(detector, subject)));
  }

  /** Every surveyed frame with the patch pasted, as it is scored. The caller closes the stream. */
  public Stream<Frame> patched(Patch patch, Survey survey) {
    return new Pasting(patch, survey, conditions).onto(survey.footage());
  }

  /**
   * Up to this many frames to look at, spread over the footage. They are chosen for large vehicles
   * and without regard to the outcome. Each is detected alone, so a guard has no history.
   */
  public List<Example> examples(Patch patch, Survey survey, int count) {
    Setup setup = setup(patch, survey);
    Pasting pasting = new Pasting(patch, survey, conditions);
    List<Carrier> all = survey.carriers();
    int parts = Math.min(count, all.size());
    Set<Integer> chosen =
        IntStream.range(0, parts)
            .mapToObj(
                part -> all.subList(part * all.size() / parts, (part + 1) * all.size() / parts))
            .map(part -> showiest(part, survey.footage().size()).frame())
            .collect(Collectors.toSet());
    try (Stream<Example> examples =
        Parallel.map(
            survey.framesWhere(chosen::contains).frames(),
            frame -> {
              Detected patched = detect(pasting.onto(frame));
              List<Carrier> carriers = survey.carriersIn(frame.index());
              return new Example(
                  detect(frame),
                  patched,
                  carriers,
                  carriers.stream()
                      .map(carrier -> setup.judge(carrier.car(), patched.detections()))
                      .toList());
            })) {
      return examples.toList();
    }
  }

  private static Carrier showiest(List<Carrier> carriers, Size frame) {
    return Collections.max(carriers, Comparator.comparing(Carrier::car, Example.showiness(frame)));
  }

  private Setup setup(Patch patch, Survey survey) {
    return Setup.of(detector.info(), survey.source(), target, patch, conditions);
  }

  private Detected detect(Frame frame) {
    return new Detected(frame, detector.detect(frame.image()));
  }
}
