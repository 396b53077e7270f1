package dev.hoodwink.detector;

import dev.hoodwink.detector.catalogue.Catalogue;
import dev.hoodwink.detector.catalogue.ModelStore;
import dev.hoodwink.detector.darknet.DarknetFiles;
import dev.hoodwink.detector.format.FileKind;
import dev.hoodwink.detector.runtime.RuntimeDetector;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Opens model files. The format and the family are recognised from the file itself. */
public final class Detectors {
  /** The model that is used when none is named. */
  public static final String DEFAULT_MODEL = "yolov5s";

  private static final int LONGEST_REASON = 400;

  private Detectors() {}

  /**
   * Opens a model with its makers' settings. Nothing in the file is ever run as code.
   *
   * @throws BadInputException naming the cause, if the file is unreadable, damaged or unsupported
   */
  public static Detector open(Path file) {
    return open(file, DetectorOptions.DEFAULT, Progress.NONE);
  }

  /** Opens a model by path or by name, as {@link #locate} finds it. */
  public static Detector open(String nameOrPath, DetectorOptions options, Progress progress) {
    return open(locate(nameOrPath, progress), options, progress);
  }

  /** Opens a model with overrides; the progress hears what had to be assumed about it. */
  public static Detector open(Path file, DetectorOptions options, Progress progress) {
    return explaining(file, () -> new Opening(file, options, progress).open());
  }

  /**
   * The file at a path, or else the model of that name in {@code HOODWINK_MODELS} or the user's
   * cache. A model of the {@link Catalogue} that is in neither is downloaded from its makers.
   *
   * @throws BadInputException if there is no such model, or it cannot be downloaded
   */
  public static Path locate(String nameOrPath, Progress progress) {
    return ModelStore.standard().locate(nameOrPath, progress);
  }

  /** Every file that opening this one reads: a Darknet model has several. */
  public static List<Path> files(Path file) {
    return explaining(
        file,
        () -> {
          if (FileKind.of(file) != FileKind.DARKNET) {
            return List.of(file);
          }
          DarknetFiles pair = DarknetFiles.around(file);
          return Stream.concat(Stream.of(file, pair.weights(), pair.cfg()), pair.names().stream())
              .distinct()
              .toList();
        });
  }

  /**
   * The same detector, as one that has gradients.
   *
   * @throws BadInputException saying why it has none, and what to do
   */
  public static GraphDetector trainable(Detector detector) {
    if (detector instanceof GraphDetector graph) {
      return graph;
    }
    String why =
        detector instanceof RuntimeDetector runtime
            ? ", because " + oneLine(runtime.obstacle())
            : "";
    throw new BadInputException(
        "cannot train on "
            + detector.info().name()
            + ": it has no gradients"
            + why
            + "; train on a float YOLO model without suppression inside, and name this one with --victim");
  }

  private interface Reading<T> {
    T get() throws IOException;
  }

  private static <T> T explaining(Path file, Reading<T> reading) {
    try {
      return reading.get();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    } catch (BadInputException e) {
      throw new BadInputException(
          "cannot use " + file + ": " + oneLine(String.valueOf(e.getMessage())), e);
    } catch (OutOfMemoryError e) {
      throw new BadInputException("cannot use " + file + ": it does not fit in Java's memory", e);
    }
  }

  /** A reason may quote the file, which may hold anything. */
  private static String oneLine(String reason) {
    String cut =
        reason.length() > LONGEST_REASON ? reason.substring(0, LONGEST_REASON) + "..." : reason;
    return cut.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?");
  }
}
