package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.Pass;
import dev.hoodwink.network.Precision;
import dev.hoodwink.support.Progress;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded weights against OpenCV, Ultralytics and torchvision: logits, gradients and boxes. */
class SeededParityTest {
  private static final DetectorOptions ULTRALYTICS_NAMES =
      DetectorOptions.DEFAULT.classNames(List.of("car", "bus", "driver's cab", "vélo", "van"));

  @ParameterizedTest
  @CsvSource({
    "yolov8n.pt, YOLOv8/11",
    "yolov8n-export.onnx, YOLOv8/11",
    "yolo11n.pt, YOLOv8/11",
    "yolo11n-export.onnx, YOLOv8/11",
    "tiny.pt, YOLOv8/11",
    "tiny-export.onnx, YOLOv8/11",
    "yolov5n-p6.pt, YOLOv5"
  })
  void matchesUltralytics(String name, String family) throws IOException {
    Path file = Peers.ultralytics(name);
    try (GraphDetector detector = Detectors.trainable(Detectors.open(file))) {
      assertThat(detector.info().family()).isEqualTo(family);
      assertLogitsAndGradient(detector, file);
      assertBoxes(detector, file);
    }
  }

  @Test
  void readsAnchorsFromAnExportOfAnySize() throws IOException {
    Path file = Peers.ultralytics("yolov5n-p6-dynamic.onnx");
    try (GraphDetector detector =
        Detectors.trainable(
            Detectors.open(file, ULTRALYTICS_NAMES.inputSize(new Size(192, 192)), Progress.NONE))) {
      assertLogitsAndGradient(detector, file);
      assertBoxes(detector, Peers.ultralytics("yolov5n-p6.pt"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"yolov10n.pt", "yolo26n.pt"})
  void matchesAnEndToEndHead(String name) throws IOException {
    Path file = Peers.ultralytics(name);
    try (GraphDetector detector = Detectors.trainable(Detectors.open(file))) {
      assertLogitsAndSlope(detector, file);
      assertBoxes(detector, file);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "yolov8n-nms.onnx, suppresses boxes",
    "yolo26n-export.onnx, suppresses boxes",
    "yolov8n-int8.onnx, quantised"
  })
  void scoresExportsThatHaveNoGradients(String name, String obstacle) throws IOException {
    Path file = Peers.ultralytics(name);
    try (Detector detector = Detectors.open(file)) {
      assertBoxes(detector, file);
      assertThatThrownBy(() -> Detectors.trainable(detector))
          .hasMessageContainingAll(obstacle, "--victim");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"mobile", "yolov3", "yolov3-tiny", "yolov4", "yolov4-tiny"})
  void matchesOpenCv(String name) throws IOException {
    Path cfg =
        Peers.darknet(
            name.equals("mobile") ? Samples.MOBILE_CFG : TestData.file("models/" + name + ".cfg"));
    try (GraphDetector detector =
        Detectors.trainable(
            Detectors.open(cfg, numbered(name.equals("mobile") ? 3 : 80), Progress.NONE))) {
      assertLogitsAndSlope(detector, cfg);
      assertBoxes(detector, cfg);
    }
  }

  @ParameterizedTest
  @CsvSource({"torchvision.onnx, 90", "zoo.onnx, 80"})
  void matchesTorchvision(String name, int classes) throws IOException {
    Path file = Peers.torchvision(name);
    try (Detector detector = Detectors.open(file, numbered(classes), Progress.NONE)) {
      assertBoxes(detector, file);
    }
    try (Detector detector = Detectors.open(file)) {
      assertThat(Stream.of(3, 6, 8).map(id -> detector.info().classes().names().get(id - 1)))
          .containsExactly("car", "bus", "truck");
      assertThat(detector.info().classes().names()).endsWith("toothbrush");
      assertThat(detector.info().suppression())
          .isEqualTo(new Suppression(0.05, 0.5, true, false, false, 100));
      assertThatThrownBy(() -> Detectors.trainable(detector))
          .hasMessageContainingAll("two-stage", "--victim");
    }
  }

  private static DetectorOptions numbered(int classes) {
    return DetectorOptions.DEFAULT.classNames(
        IntStream.range(0, classes).mapToObj(id -> "class" + id).toList());
  }

  private static void assertBoxes(Detector detector, Path file) throws IOException {
    List<Detection> expected = Peers.detections(file);
    assertThat(expected).hasSizeGreaterThan(10);
    Agreement.assertSame(
        detector.detect(Images.read(file.resolveSibling("frame.png"))),
        expected,
        0.1,
        0.001,
        detector.info().suppression().confidence());
  }

  private static void assertLogitsAndGradient(GraphDetector detector, Path file)
      throws IOException {
    Image window = Images.read(file.resolveSibling("window.png"));
    assertClose(logits(detector, window.size(), pixels(window)), Peers.maps(file, "raw"));
    assertClose(
        gradient(detector, window, Peers.maps(file, "weighting")), Peers.maps(file, "gradient"));
  }

  /** Where the peer has no gradients, ours must predict how the logits move along it. */
  private static void assertLogitsAndSlope(GraphDetector detector, Path file) throws IOException {
    Image window = Images.read(file.resolveSibling("window.png"));
    float[] raw = Peers.maps(file, "raw");
    assertClose(logits(detector, window.size(), pixels(window)), raw);
    Random random = new Random(1);
    float[] weighting = floats(raw.length, i -> random.nextGaussian());
    float[] gradient = gradient(detector, window, weighting);
    float[] pixels = pixels(window);
    double step = 0.005 / Math.sqrt(dot(gradient, gradient));
    double above =
        dot(
            weighting,
            logits(
                detector,
                window.size(),
                floats(pixels.length, i -> pixels[i] + step * gradient[i])));
    double below =
        dot(
            weighting,
            logits(
                detector,
                window.size(),
                floats(pixels.length, i -> pixels[i] - step * gradient[i])));
    assertThat((above - below) / (2 * step))
        .isCloseTo(dot(gradient, gradient), withinPercentage(3));
  }

  private static void assertClose(float[] found, float[] expected) {
    assertThat(found.length).isEqualTo(expected.length);
    float[] error = floats(found.length, i -> found[i] - expected[i]);
    assertThat(Math.sqrt(dot(error, error) / dot(expected, expected))).isLessThan(1e-3);
  }

  private static float[] logits(GraphDetector detector, Size size, float[] pixels) {
    try (Pass pass = detector.network(Precision.EXACT).infer(size, 1)) {
      pass.input().put(pixels);
      List<FloatBuffer> maps = pass.forward();
      FloatBuffer all = FloatBuffer.allocate(maps.stream().mapToInt(FloatBuffer::remaining).sum());
      maps.forEach(all::put);
      return all.array();
    }
  }

  private static float[] gradient(GraphDetector detector, Image window, float[] weighting) {
    try (Pass pass = detector.network(Precision.EXACT).differentiate(window.size(), 1)) {
      pass.input().put(pixels(window));
      List<FloatBuffer> maps = pass.forward();
      for (int level = 0, from = 0; level < maps.size(); from += maps.get(level++).remaining()) {
        pass.outputGradient(level).put(weighting, from, maps.get(level).remaining());
      }
      FloatBuffer gradient = pass.backward(List.of(Rect.of(window.size())));
      return floats(gradient.remaining(), gradient::get);
    }
  }

  private static float[] pixels(Image image) {
    FloatBuffer pixels = FloatBuffer.allocate(image.rgb().length);
    GraphDetector.load(image, pixels);
    return pixels.array();
  }

  private static float[] floats(int count, IntToDoubleFunction value) {
    float[] values = new float[count];
    for (int i = 0; i < count; i++) {
      values[i] = (float) value.applyAsDouble(i);
    }
    return values;
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> (double) a[i] * b[i]).sum();
  }
}
