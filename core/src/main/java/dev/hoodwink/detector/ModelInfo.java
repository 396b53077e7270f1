package dev.hoodwink.detector;

/**
 * Everything about a model that moves its results.
 *
 * @param name for people, such as {@code yolov5s}
 * @param family such as {@code YOLOv5}
 * @param sha256 of the model's files
 */
public record ModelInfo(
    String name,
    String family,
    String sha256,
    ClassNames classes,
    Resizing resizing,
    Suppression suppression) {}
