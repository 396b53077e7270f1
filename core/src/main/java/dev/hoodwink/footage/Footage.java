package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some or all frames of one camera's recording. It holds no pixels and no open file, so it needs no
 * closing, and any thread may read it any number of times.
 *
 * <p>Frames are upright, have square pixels, and all have one size. A <em>position</em> counts the
 * frames of this footage; a frame's <em>index</em> counts those of the whole recording.
 */
public final class Footage {
  private final Path path;
  private final Recording recording;
  private final int[] indices;

  private Footage(Path path, Recording recording, int[] indices) {
    this.path = path;
    this.recording = recording;
    this.indices = indices;
  }

  /** As {@link #open(Path, Progress)}, with nobody told of damage. */
  public static Footage open(Path path) {
    return open(path, Progress.NONE);
  }

  /**
   * Opens a video, a folder of frames or one image. Nothing but that path is ever read.
   *
   * @param progress hears once of each kind of damage, now or while the frames are read
   * @throws BadInputException if there is no readable frame, or the frames are past the limits
   */
  public static Footage open(Path path, Progress progress) {
    Notes notes = new Notes(path.toString(), progress);
    Recording recording;
    if (Files.isDirectory(path)) {
      recording = ImageFiles.inFolder(path, notes);
    } else if (ImageFiles.isImage(path)) {
      recording = new ImageFiles(List.of(path), Images.read(path).size(), notes);
    } else {
      recording = VideoFile.open(path, notes, progress);
    }
    return new Footage(path, recording, IntStream.range(0, recording.frameCount()).toArray());
  }

  /** The file or folder, as it was given. */
  public Path path() {
    return path;
  }

  /** The file's or folder's own name. */
  public String name() {
    Path whole = path.toAbsolutePath().normalize();
    return Objects.requireNonNullElse(whole.getFileName(), whole).toString();
  }

  public Size size() {
    return recording.size();
  }

  /** Frames a second of the whole recording, whatever is selected. Folders count as 25. */
  public double frameRate() {
    return recording.frameRate();
  }

  /**
   * How many frames {@link #frames} yields. Only a damaged recording yields fewer: a frame that
   * proves undecodable is left out, and the others keep their indices.
   */
  public int frameCount() {
    return indices.length;
  }

  /** The index of each frame, ascending, without decoding any. */
  public IntStream indices() {
    return Arrays.stream(indices);
  }

  /**
   * Decodes the frames in order, a few ahead of the reader. Each image is new and is the reader's
   * own. Close the stream unless it is read to its end.
   */
  public Stream<Frame> frames() {
    return indices.length == 0 ? Stream.empty() : recording.frames(indices);
  }

  /**
   * The frames at the given positions, once each and in the recording's order. Reading them skips
   * what lies between, and gives the same pixels as reading everything.
   *
   * @throws IndexOutOfBoundsException unless all are from 0 to below {@link #frameCount}
   */
  public Footage select(int... positions) {
    return new Footage(
        path,
        recording,
        Arrays.stream(positions).sorted().distinct().map(p -> indices[p]).toArray());
  }

  /** Every frame of the recording from the first of these to the last, as a live camera gives. */
  public Footage consecutive() {
    return indices.length == 0
        ? this
        : new Footage(
            path,
            recording,
            IntStream.rangeClosed(indices[0], indices[indices.length - 1]).toArray());
  }

  /** The first three quarters for training, and every second frame of the rest for scoring. */
  public Split split() {
    int cut = (int) (3L * indices.length / 4);
    return new Split(
        select(IntStream.range(0, cut).toArray()),
        select(IntStream.iterate(cut, p -> p < indices.length, p -> p + 2).toArray()));
  }

  /** The hash of the whole file, or of a folder's frames one after another. Computed once. */
  public String sha256() {
    return recording.sha256();
  }
}
