package dev.hoodwink.detector.runtime;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Fit;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.footage.Image;
import dev.hoodwink.support.BadInputException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/** A detector on ONNX Runtime. It can be scored, but has no gradients. */
public final class RuntimeDetector implements Detector {
  private final Session session;
  private final Layout layout;
  private final ModelInfo info;
  private final String obstacle;
  private final AtomicBoolean closed = new AtomicBoolean();

  private RuntimeDetector(Session session, Layout layout, ModelInfo info, String obstacle) {
    this.session = session;
    this.layout = layout;
    this.info = info;
    this.obstacle = obstacle;
  }

  /**
   * Loads a file.
   *
   * @param obstacle why the graph cannot hold it
   * @param settings applies the user's options to what the file says
   * @throws BadInputException if it is of no known kind, or cannot follow the options
   */
  public static RuntimeDetector open(
      OnnxFile file, String obstacle, Function<Traits, ModelInfo> settings) {
    Session session = new Session(file);
    try {
      Layout layout =
          file.has("RoiAlign")
              ? TwoStage.of(file)
              : file.selectsDetections() ? FinalRows.of(file) : Candidates.of(file, session);
      ModelInfo info = settings.apply(layout.traits());
      requireFeasible(file, layout.traits(), info);
      return new RuntimeDetector(session, layout, info, obstacle);
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }

  /** Why it has no gradients, such as "it is quantised". */
  public String obstacle() {
    return obstacle;
  }

  @Override
  public ModelInfo info() {
    return info;
  }

  @Override
  public List<Detection> detect(Image image) {
    Fit fit = info.resizing().fit(image.size());
    List<Session.Output> outputs =
        session.run(layout.pixels().planes(fit.apply(image), fit.picture()), fit.canvas());
    return info.suppression().apply(layout.read(outputs, fit.canvas(), info)).stream()
        .map(fit::toFrame)
        .toList();
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      session.close();
    }
  }

  /** An option that the file would silently undo is refused. */
  private static void requireFeasible(OnnxFile file, Traits own, ModelInfo info) {
    Resizing resizing = info.resizing();
    require(
        !file.isFixedSize()
            || (resizing.mode().fillsInput() && resizing.input().equals(file.inputSize())),
        "it takes only %s pictures; export it again for another size or a resizing that varies it",
        file.inputSize());
    require(
        resizing.mode() != Resizing.Mode.UNSCALED
            || resizing.input().equals(own.resizing().input()),
        "it resizes pictures itself; export it again for another size");
    if (file.selectsDetections()) {
      InnerSuppression.of(file).requireNoLooser(info.suppression(), own.suppression());
    }
  }
}
