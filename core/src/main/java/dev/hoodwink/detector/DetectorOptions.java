package dev.hoodwink.detector;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Device;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Overrides that make a model behave as it does where it is deployed. Whatever is not set comes
 * from the file or from its family's makers. Instances are immutable.
 */
public final class DetectorOptions {
  /** Overrides nothing. */
  public static final DetectorOptions DEFAULT = new DetectorOptions();

  private List<String> classNames = List.of();
  private @Nullable Size inputSize;
  private Resizing.@Nullable Mode resizing;
  private @Nullable Double confidence;
  private @Nullable Double iou;
  private @Nullable Boolean multiLabel;
  private @Nullable Boolean agnostic;
  private @Nullable Boolean distancePenalty;
  private @Nullable Integer limit;
  private Device device = Device.AUTO;

  private DetectorOptions() {}

  /** The name of each of the model's classes, by id; see {@link NameFiles#read}. */
  public DetectorOptions classNames(List<String> names) {
    return with(copy -> copy.classNames = List.copyOf(names));
  }

  /** The network's input. Sides are rounded up to a multiple of its stride. */
  public DetectorOptions inputSize(Size size) {
    return with(copy -> copy.inputSize = size);
  }

  public DetectorOptions resizing(Resizing.Mode mode) {
    return with(copy -> copy.resizing = mode);
  }

  /** The score that a detection must exceed. */
  public DetectorOptions confidence(double least) {
    return with(copy -> copy.confidence = least);
  }

  /** The overlap above which the weaker of two boxes goes. */
  public DetectorOptions iou(double most) {
    return with(copy -> copy.iou = most);
  }

  /** Whether a candidate may give several classes, or only its best. */
  public DetectorOptions multiLabel(boolean several) {
    return with(copy -> copy.multiLabel = several);
  }

  /** Whether boxes suppress those of other classes too. */
  public DetectorOptions agnostic(boolean acrossClasses) {
    return with(copy -> copy.agnostic = acrossClasses);
  }

  /** Whether to suppress as Darknet's own program does for {@code nms_kind=greedynms}. */
  public DetectorOptions distancePenalty(boolean lessened) {
    return with(copy -> copy.distancePenalty = lessened);
  }

  /** The most detections in a frame. */
  public DetectorOptions limit(int most) {
    return with(copy -> copy.limit = most);
  }

  public DetectorOptions device(Device where) {
    return with(copy -> copy.device = where);
  }

  public Device device() {
    return device;
  }

  List<String> classNames() {
    return classNames;
  }

  Resizing override(Resizing usual) {
    Size input = Objects.requireNonNullElse(inputSize, usual.input());
    require(
        Math.min(input.width(), input.height()) > 0
            && Math.max(input.width(), input.height()) <= Limits.INPUT_SIDE,
        "an input of %s is not supported; sides go up to %d",
        input,
        Limits.INPUT_SIDE);
    return new Resizing(
        Objects.requireNonNullElse(resizing, usual.mode()),
        new Size(usual.roundUp(input.width()), usual.roundUp(input.height())),
        usual.stride());
  }

  Suppression override(Suppression usual) {
    return new Suppression(
        Objects.requireNonNullElse(confidence, usual.confidence()),
        Objects.requireNonNullElse(iou, usual.iou()),
        Objects.requireNonNullElse(multiLabel, usual.multiLabel()),
        Objects.requireNonNullElse(agnostic, usual.agnostic()),
        Objects.requireNonNullElse(distancePenalty, usual.distancePenalty()),
        Objects.requireNonNullElse(limit, usual.limit()));
  }

  private DetectorOptions with(Consumer<DetectorOptions> change) {
    DetectorOptions copy = new DetectorOptions();
    copy.classNames = classNames;
    copy.inputSize = inputSize;
    copy.resizing = resizing;
    copy.confidence = confidence;
    copy.iou = iou;
    copy.multiLabel = multiLabel;
    copy.agnostic = agnostic;
    copy.distancePenalty = distancePenalty;
    copy.limit = limit;
    copy.device = device;
    change.accept(copy);
    return copy;
  }
}
