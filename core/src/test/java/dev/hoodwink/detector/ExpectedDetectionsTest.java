package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hoodwink.footage.Images;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real weights on real frames, against their makers' own code and OpenCV's Darknet reader. */
class ExpectedDetectionsTest {
  @ParameterizedTest
  @CsvSource({
    "yolov5s.pt, 0.5, 0.01",
    "yolov5n.pt, 0.5, 0.01",
    "yolov5s-v5.0.pt, 0.5, 0.01",
    "yolo-fastest-1.1.weights, 1, 0.02",
    "yolo-fastest-1.1-xl.weights, 1, 0.02"
  })
  void findsWhatTheReferenceFinds(String model, double pixels, double score) throws IOException {
    JsonNode frames =
        new ObjectMapper().readTree(TestData.file("expected/detections.json").toFile()).path(model);
    assertThat(frames).hasSize(3);
    try (Detector detector = Detectors.open(TestData.file("models/" + model))) {
      for (Map.Entry<String, JsonNode> frame : frames.properties()) {
        List<Detection> found =
            detector.detect(Images.read(TestData.file("expected/" + frame.getKey())));
        Agreement.assertSame(found, Agreement.parse(frame.getValue()), pixels, score, 0.25);
      }
    }
  }
}
