package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.geometry.Box;
import java.util.List;
import java.util.stream.DoubleStream;

/** Compares two detectors' results. */
final class Agreement {
  private Agreement() {}

  static List<Detection> parse(JsonNode detections) {
    return detections.valueStream().map(Agreement::detection).toList();
  }

  /** Each has a twin in the other list, unless its score is too near the threshold to tell. */
  static void assertSame(
      List<Detection> found,
      List<Detection> expected,
      double pixels,
      double score,
      double threshold) {
    assertThat(lone(expected, found, pixels, score, threshold))
        .as("missing from %s", found)
        .isEmpty();
    assertThat(lone(found, expected, pixels, score, threshold))
        .as("not among %s", expected)
        .isEmpty();
  }

  private static List<Detection> lone(
      List<Detection> these, List<Detection> those, double pixels, double score, double threshold) {
    return these.stream()
        .filter(one -> one.score() > threshold + score)
        .filter(one ->
            those.stream()
                .noneMatch(other ->
                    ClassNames.same(one.label(), other.label())
                        && Math.abs(one.score() - other.score()) <= score
                        && apart(one.box(), other.box()) <= pixels))
        .toList();
  }

  private static double apart(Box a, Box b) {
    return DoubleStream.of(a.x0() - b.x0(), a.y0() - b.y0(), a.x1() - b.x1(), a.y1() - b.y1())
        .map(Math::abs)
        .max()
        .orElseThrow();
  }

  private static Detection detection(JsonNode node) {
    double[] box = node.path("box").valueStream().mapToDouble(JsonNode::asDouble).toArray();
    return new Detection(
        node.path("label").asText(),
        node.path("score").asDouble(),
        new Box(box[0], box[1], box[2], box[3]));
  }
}
