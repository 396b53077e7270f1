package dev.hoodwink.placement;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene as JSON spells it.
 *
 * @param region x0, y0, x1, y1 in pixels of {@code frame}; null for the whole view
 * @param frame the width and height of the footage on which the region was drawn
 */
record SceneFields(
    String part,
    double alpha,
    double beta,
    @JsonProperty("offset_x") double offsetX,
    @JsonProperty("offset_y") double offsetY,
    double patchWidth,
    double patchHeight,
    double minWidth,
    double minAspect,
    double maxAspect,
    boolean anyDirection,
    @Nullable List<Double> region,
    @Nullable List<Integer> frame) {
  static SceneFields of(Scene scene) {
    Projection projection = scene.projection();
    Filters filters = scene.filters();
    Region region = filters.region();
    return new SceneFields(
        scene.part().toString(),
        projection.alpha(),
        projection.beta(),
        projection.offsetX(),
        projection.offsetY(),
        projection.width(),
        projection.height(),
        filters.minWidth(),
        filters.minAspect(),
        filters.maxAspect(),
        filters.anyDirection(),
        region == null ? null : Pixels.corners(region.box()),
        region == null ? null : Pixels.sides(region.frame()));
  }

  Scene toScene() {
    Region view =
        region == null
            ? null
            : new Region(Pixels.box("region", region), Pixels.size("frame", frame));
    return new Scene(
        Part.named(String.valueOf(part)),
        new Projection(alpha, beta, offsetX, offsetY, patchWidth, patchHeight),
        new Filters(minWidth, minAspect, maxAspect, view, anyDirection));
  }
}
