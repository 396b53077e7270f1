package dev.hoodwink.guard;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.StoredFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One camera's normal traffic as one model sees it. It holds no pixels.
 *
 * @param model the model's name, for messages
 * @param modelSha256 of the model's files
 * @param frame the size of the frames that it was learned from
 * @param frameRate of those frames, which tracking assumes unless it is told another
 * @param frames how many were looked at
 * @param vehicles the places at which each vehicle of the source class was seen, with its size
 */
public record Profile(
    String model,
    String modelSha256,
    Size frame,
    double frameRate,
    int frames,
    Roles roles,
    List<List<Footprint>> vehicles) {
  /** The most frames that learning looks at, unless it is told another number. */
  public static final int DEFAULT_FRAMES = 600;

  private static final StoredFormat<Profile> FORMAT =
      new StoredFormat<>("hoodwink-profile", 1, Profile.class);

  /** Scalers round a side by a pixel or two. */
  private static final double SHAPE_TOLERANCE = 0.005;

  /** Refuses values that learning cannot have given. */
  public Profile {
    require(
        Stream.of(model, modelSha256, frame, roles, vehicles).allMatch(Objects::nonNull),
        "model, model_sha256, frame, roles and vehicles must not be null");
    require(frame.width() > 0 && frame.height() > 0, "the frame's sides must be positive");
    require(frameRate > 0 && Double.isFinite(frameRate), "frame_rate must be positive");
    vehicles = vehicles.stream().map(List::copyOf).toList();
    require(
        vehicles.size() <= SizeMap.MOST_VEHICLES
            && vehicles.stream()
                .allMatch(path -> !path.isEmpty() && path.size() <= SizeMap.MOST_FOOTPRINTS),
        "vehicles must hold up to %d lists of 1 to %d places",
        SizeMap.MOST_VEHICLES,
        SizeMap.MOST_FOOTPRINTS);
  }

  /** Learns to protect buses from cars, from up to {@link #DEFAULT_FRAMES} frames. */
  public static Profile learn(Detector detector, Footage clean) {
    return learn(detector, clean, Roles.STANDARD, DEFAULT_FRAMES, Progress.NONE);
  }

  /**
   * Learns from footage without patches. It needs no labels, and no vehicle of a protected class.
   *
   * @param mostFrames longer footage is sampled down to this many, in evenly spread runs
   * @throws BadInputException if the model lacks a class, or the footage shows no vehicle of the
   *     source class
   */
  public static Profile learn(
      Detector detector, Footage clean, Roles roles, int mostFrames, Progress progress) {
    return Learning.run(detector, clean, roles, mostFrames, progress);
  }

  /**
   * Reads a profile.
   *
   * @throws BadInputException naming the file and what is wrong with it
   */
  public static Profile read(Path file) {
    return FORMAT.read(file);
  }

  public void write(Path file) {
    FORMAT.write(this, file);
  }

  /**
   * Checks that this is the model that the profile was learned with.
   *
   * @throws BadInputException if it is not
   */
  public void requireModel(ModelInfo info) {
    require(
        info.sha256().equals(modelSha256),
        "the profile was learned with %s, and %s is another model file; learn a profile with it",
        model,
        info.name());
  }

  /**
   * Checks that frames of this size are the profile's, at some scale.
   *
   * @throws BadInputException if they have another shape
   */
  public void requireShape(Size size) {
    double stretch = (double) size.width() * frame.height() / size.height() / frame.width();
    require(
        Math.abs(stretch - 1) <= SHAPE_TOLERANCE,
        "the profile was learned from %s frames, and %s is another shape; learn a profile from"
            + " this camera",
        frame,
        size);
  }
}
