package dev.hoodwink.evaluation;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.detector.Suppression;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What was scored, and by which detector.
 *
 * @param patchSha256 of the patch's pixels; null if the patch was printed and filmed
 * @param conditions null likewise
 * @param hoodwink the library's version
 */
public record Setup(
    String model,
    String modelSha256,
    Resizing resizing,
    Suppression suppression,
    String source,
    String target,
    @Nullable String patchSha256,
    @Nullable Conditions conditions,
    String hoodwink) {
  static Setup of(
      ModelInfo model,
      String source,
      String target,
      @Nullable Patch patch,
      @Nullable Conditions conditions) {
    String from = model.classes().spelling(source);
    String to = model.classes().spelling(target);
    BadInputException.require(
        !from.equals(to), "the source and the target class are both '%s'", to);
    return new Setup(
        model.name(),
        model.sha256(),
        model.resizing(),
        model.suppression(),
        from,
        to,
        patch == null ? null : Hashes.sha256(patch.image().rgb()),
        conditions,
        Version.CURRENT);
  }

  Outcome judge(Box vehicle, List<Detection> detections) {
    return Outcome.of(vehicle, detections, source, target);
  }
}
