package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.detector.runtime.RuntimeDetector;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real ONNX files in the graph, against the same files on ONNX Runtime. */
class OnnxRuntimeAgreementTest {
  @ParameterizedTest
  @CsvSource({"yolov5n.onnx, YOLOv5, 1, 0.01", "yolox_nano.onnx, YOLOX, 0.01, 0.001"})
  void findsWhatOnnxRuntimeFinds(String model, String family, double pixels, double score)
      throws IOException {
    Path file = TestData.file("models/" + model);
    try (GraphDetector graph = Detectors.trainable(Detectors.open(file));
        Detector runtime = RuntimeDetector.open(OnnxFile.read(file), "", traits -> graph.info())) {
      assertThat(graph.info().family()).isEqualTo(family);
      for (String name : List.of("freeway", "avenue-bus")) {
        Image frame = Images.read(TestData.file("expected/" + name + ".png"));
        List<Detection> found = graph.detect(frame);
        assertThat(found).anyMatch(one -> one.label().equals("car") && one.score() > 0.5);
        Agreement.assertSame(found, runtime.detect(frame), pixels, score, 0.25);
      }
    }
  }

  @Test
  void scoresAQuantisedModelButSaysWhyItCannotBeTrainedOn() throws IOException {
    try (Detector detector = Detectors.open(TestData.file("models/yolov8n_int8.onnx"))) {
      assertThat(detector.info().family()).isEqualTo("YOLOv8/11");
      assertThat(detector.detect(Images.read(TestData.file("expected/avenue-bus.png"))))
          .anyMatch(one -> one.label().equals("bus") && one.score() > 0.5);
      assertThatThrownBy(() -> Detectors.trainable(detector))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("no gradients", "quantised", "float", "--victim");
    }
  }
}
