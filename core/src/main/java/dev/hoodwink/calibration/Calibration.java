package dev.hoodwink.calibration;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.placement.Projection;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Resources;
import java.util.List;
import org.mozilla.javascript.Context;

/** Fits Eqs. 1 and 2 to marks. It runs {@code fit.js}, the very code of the calibration page. */
public final class Calibration {
  static final String SCRIPT = Resources.text(Calibration.class, "fit.js");

  static final Limits LIMITS =
      new Limits(
          Projection.MAX_WEIGHT, Projection.MAX_OFFSET, Projection.MIN_SIDE, Projection.MAX_SIDE);

  record Limits(double weight, double offset, double minSide, double maxSide) {}

  private Calibration() {}

  /** The scene with α, β, the offset and the patch's size fitted. Its part and filters stay. */
  public static Scene fit(Scene start, List<Mark> marks, Size frame) {
    String call =
        String.format(
            "JSON.stringify(fit(%s, %s, %s))",
            SceneFile.toJson(start),
            Json.line(marks.stream().map(mark -> mark.relative(frame)).toList()),
            Json.line(LIMITS));
    try (Context engine = Context.enter()) {
      engine.setInterpretedMode(true);
      Object scene =
          engine.evaluateString(engine.initSafeStandardObjects(), SCRIPT + call, "fit.js", 1, null);
      return SceneFile.fromJson(Json.parse(scene.toString().getBytes(UTF_8), "the fit"), "the fit");
    }
  }
}
