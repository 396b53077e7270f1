package dev.hoodwink.guard;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.ClassNames;
import dev.hoodwink.detector.Detected;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Parallel;
import dev.hoodwink.support.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A detector that gives patched vehicles their true label back. It wraps any other, needs no
 * gradients, and rules on each frame from that frame and earlier ones alone. It is immutable: each
 * setting returns a new guard, and each {@link #scan} or {@link #watch} starts with no memory.
 */
public final class Guard implements Detector {
  private static final double USUAL_FRAME_RATE = 25;

  private final Detector detector;
  private final @Nullable Profile profile;
  private final Roles roles;
  private final Progress progress;

  private Guard(Detector detector, @Nullable Profile profile, Roles roles, Progress progress) {
    this.detector = detector;
    this.profile = profile;
    this.roles = roles.spelledBy(detector.info().classes());
    this.progress = progress;
  }

  /**
   * A guard without a profile, which learns sizes as traffic passes. The caller closes the
   * detector.
   *
   * @throws BadInputException if the model lacks one of the classes
   */
  public static Guard of(Detector detector, Roles roles) {
    return new Guard(detector, null, roles, Progress.NONE);
  }

  /**
   * A guard for the profile's camera and classes. The caller closes the detector.
   *
   * @throws BadInputException if the profile was learned with another model
   */
  public static Guard of(Detector detector, Profile profile) {
    profile.requireModel(detector.info());
    return new Guard(detector, profile, profile.roles(), Progress.NONE);
  }

  /**
   * The same guard for other classes.
   *
   * @throws BadInputException if the model lacks one, or the profile is of another source class
   */
  public Guard with(Roles other) {
    require(
        profile == null || ClassNames.same(other.source(), roles.source()),
        "the profile holds the sizes of '%s', not of '%s'; learn a profile with that source",
        roles.source(),
        other.source());
    return new Guard(detector, profile, other, progress);
  }

  /** Hears when the profile is rescaled, or stops fitting the traffic. */
  public Guard progress(Progress progress) {
    return new Guard(detector, profile, roles, progress);
  }

  /** As the model spells them. */
  public Roles roles() {
    return roles;
  }

  /**
   * Rules on frames that follow one another, lazily and in order. Their indices may leave gaps.
   * Closing the result closes the frames.
   *
   * @param frameRate of the recording to which the indices refer
   * @throws BadInputException on reading, if the frames have another shape than the profile's
   */
  public Stream<Watched> watch(Stream<Frame> frames, double frameRate) {
    return rule(detector.scan(frames), frameRate);
  }

  /** As {@link #watch}, for frames that come in real time: no ruling waits for a full queue. */
  public Stream<Watched> watchLive(Stream<Frame> frames, double frameRate) {
    return rule(
        Parallel.mapPromptly(frames, frame -> new Detected(frame, detector.detect(frame.image()))),
        frameRate);
  }

  /** As {@link #watch}, at the profile's frame rate or else at 25 frames a second. */
  @Override
  public Stream<Detected> scan(Stream<Frame> frames) {
    return watch(frames, frameRate()).map(Watched::detected);
  }

  /** One picture alone, without the evidence of a track. */
  @Override
  public List<Detection> detect(Image image) {
    return begin(image.size(), frameRate(), Progress.NONE)
        .rule(new Detected(new Frame(0, image), detector.detect(image)))
        .detected()
        .detections();
  }

  @Override
  public ModelInfo info() {
    return detector.info();
  }

  /** Leaves the wrapped detector open. */
  @Override
  public void close() {}

  SizeMap learnedSizes() {
    return new SizeMap(learned());
  }

  private List<List<Footprint>> learned() {
    return profile == null ? List.of() : profile.vehicles();
  }

  private Stream<Watched> rule(Stream<Detected> frames, double frameRate) {
    // The frames' size is known only when the first one comes.
    Map<Size, Watch> watches = new HashMap<>();
    return frames.map(seen ->
        watches
            .computeIfAbsent(seen.frame().image().size(), size -> begin(size, frameRate, progress))
            .rule(seen));
  }

  private Watch begin(Size frame, double frameRate, Progress notes) {
    if (profile != null) {
      profile.requireShape(frame);
      if (!profile.frame().equals(frame)) {
        notes.note(
            "The profile was learned at " + profile.frame() + ", and is rescaled to " + frame);
      }
    }
    return new Watch(detector, roles, frame, frameRate, new Sizes(learned(), notes));
  }

  private double frameRate() {
    return profile == null ? USUAL_FRAME_RATE : profile.frameRate();
  }
}
