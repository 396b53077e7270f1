package dev.hoodwink.detector;

import dev.hoodwink.detector.catalogue.ModelStore;
import dev.hoodwink.detector.checkpoint.CheckpointImporter;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Texts;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Opens model files. The format and the family are recognised from the file itself. */
public final class Detectors {
  /** The model that is used when none is named. */
  public static final String DEFAULT_MODEL = "yolov5s";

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
    try {
      Imported model = CheckpointImporter.read(file);
      String name = Texts.stem(file);
      Traits traits = model.traits();
      ModelInfo info =
          new ModelInfo(
              name,
              traits.family(),
              Hashes.sha256(List.of(file)),
              Naming.of(name, traits, options, progress),
              options.override(traits.resizing()),
              options.override(traits.suppression()));
      return new GraphDetector(model.graph(), model.head(), info, options.device());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    } catch (BadInputException e) {
      throw new BadInputException("cannot use " + file + ": " + e.getMessage(), e);
    }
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
    return List.of(file);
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
    throw new BadInputException(
        "cannot train on " + detector.info().name() + ": it has no gradients");
  }
}
