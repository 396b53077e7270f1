package dev.hoodwink.detector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.detector.catalogue.Catalogue;
import dev.hoodwink.detector.catalogue.Download;
import dev.hoodwink.detector.darknet.DarknetFiles;
import dev.hoodwink.detector.darknet.DarknetImporter;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import dev.hoodwink.testing.TestData;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finding a model's other files, naming its classes, and the user's overrides. */
class DetectorsTest {
  private static final Image PICTURE = Image.filled(new Size(96, 64), 90);

  @TempDir Path folder;

  private static ModelInfo info(Path file, DetectorOptions options) {
    try (Detector detector = Detectors.open(file, options, Progress.NONE)) {
      return detector.info();
    }
  }

  private static List<Detection> detections(Path file, DetectorOptions options) {
    try (Detector detector = Detectors.open(file, options, Progress.NONE)) {
      return detector.detect(PICTURE);
    }
  }

  @Test
  void eitherDarknetFileOpensTheSameModelWithTheNamesThatFit() throws IOException {
    Path cfg = Samples.darknet(folder);
    Files.writeString(folder.resolve("obj.names"), "\ufeffcar \r\nbus\r\nvan\r\n\r\n");
    Files.writeString(folder.resolve("other.names"), "cat\ndog\n");
    ModelInfo info = info(cfg, DetectorOptions.DEFAULT);
    assertThat(info.classes().names()).containsExactly("car", "bus", "van");
    assertThat(info(folder.resolve("mobile.weights"), DetectorOptions.DEFAULT)).isEqualTo(info);
    assertThat(Detectors.files(cfg))
        .contains(cfg, folder.resolve("mobile.weights"), folder.resolve("obj.names"));

    Files.writeString(folder.resolve("other.names"), "cat\ndog\nfox\n");
    assertThatThrownBy(() -> Detectors.open(cfg))
        .hasMessageContaining("call the right one mobile.names");
  }

  @Test
  void readsNamesThatNotepadSavedAsUtf16() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("obj.names"), "\ufeffvélo\r\nbus\r\n", StandardCharsets.UTF_16LE);
    assertThat(NameFiles.read(file)).containsExactly("vélo", "bus");
  }

  @Test
  void findsWeightsByTheNamesThatTrainingGivesUnlessThereAreSeveral() throws IOException {
    Path cfg = Samples.darknet(folder);
    Samples.darknet(folder, "mobile-tiny", text -> text);
    Path best = Files.move(folder.resolve("mobile.weights"), folder.resolve("Mobile_best.WEIGHTS"));
    assertThat(Detectors.files(cfg)).containsExactly(cfg, best);
    Files.copy(best, folder.resolve("mobile_9000.weights"));
    assertThat(Detectors.files(best)).containsExactly(best, cfg);
    assertThatThrownBy(() -> Detectors.open(cfg)).hasMessageContaining("no telling which");
  }

  @Test
  void aCfgAsPeopleSaveItGivesTheSameDetections() throws IOException {
    Path untidy =
        Samples.darknet(
            folder,
            "untidy",
            cfg ->
                "\ufeff"
                    + cfg.toUpperCase(Locale.ROOT)
                        .replace("=", " =\t")
                        .replace("\n", " # note\r\n"));
    assertThat(detections(untidy, DetectorOptions.DEFAULT))
        .isNotEmpty()
        .isEqualTo(detections(Samples.darknet(folder), DetectorOptions.DEFAULT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"yolov3", "yolov3-tiny", "yolov4", "yolov4-tiny"})
  void theOfficialCfgsNeedExactlyThePublishedBytes(String name) throws IOException {
    List<Download> files =
        Catalogue.MODELS.stream()
            .filter(model -> model.name().equals(name))
            .findFirst()
            .orElseThrow()
            .files();
    Path cfg = Files.copy(TestData.file("models/" + name + ".cfg"), folder.resolve(name + ".cfg"));
    assertThat(Hashes.sha256(List.of(cfg))).isEqualTo(files.get(1).sha256());
    RefusalsTest.resized(
        Files.write(folder.resolve(name + ".weights"), new byte[] {0, 0, 0, 0, 2}),
        files.get(0).bytes());
    assertThat(DarknetImporter.read(DarknetFiles.around(cfg)).head().classes()).isEqualTo(80);
  }

  @Test
  void optionsOverrideTheFamilysSettings() throws IOException {
    Path cfg = Samples.darknet(folder);
    DetectorOptions options =
        DetectorOptions.DEFAULT
            .classNames(List.of("a", "b", "c"))
            .inputSize(new Size(100, 60))
            .resizing(Resizing.Mode.PAD)
            .confidence(0.1)
            .iou(0.6)
            .multiLabel(false)
            .agnostic(true)
            .distancePenalty(true)
            .limit(2);
    assertThat(info(cfg, options).resizing())
        .isEqualTo(new Resizing(Resizing.Mode.PAD, new Size(104, 64), 8));
    assertThat(info(cfg, options).suppression())
        .isEqualTo(new Suppression(0.1, 0.6, false, true, true, 2));
    assertThat(detections(cfg, options))
        .hasSize(2)
        .allMatch(found -> found.label().matches("[abc]"));
    assertThatThrownBy(() -> info(cfg, options.classNames(List.of("a"))))
        .hasMessageContaining("3 classes, but 1 class names");
  }

  @ParameterizedTest
  @CsvSource({"per-class, false, false", "agnostic, true, false", "Greedy, false, true"})
  void everyKindOfSuppressionCanBeTyped(String word, boolean agnostic, boolean penalty)
      throws IOException {
    DetectorOptions options = DetectorSettings.apply(DetectorOptions.DEFAULT, "--nms", word);
    assertThat(info(Samples.darknet(folder), options).suppression())
        .returns(agnostic, Suppression::agnostic)
        .returns(penalty, Suppression::distancePenalty);
  }

  @Test
  void optionsThatAnExportWouldUndoAreRefused() {
    Path file = Peers.ultralytics("yolov8n-nms.onnx");
    DetectorOptions none = DetectorOptions.DEFAULT;
    assertThatThrownBy(() -> info(file, none.inputSize(new Size(320, 320))))
        .hasMessageContaining("takes only 160x160");
    assertThatThrownBy(() -> info(file, none.confidence(0.1)))
        .hasMessageContaining("confidence 0.25, IoU 0.7");
    assertThatThrownBy(() -> info(file, none.iou(0.8))).hasMessageContaining("only be stricter");
    assertThat(info(file, none.confidence(0.5).iou(0.4)).suppression().iou()).isEqualTo(0.4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"names: [car, bus]", "nc: 2\r\nnames:\r\n  1: bus\r\n  0: car\r\n"})
  void readsNamesFromADataSetsYaml(String yaml) throws IOException {
    assertThat(NameFiles.read(Files.writeString(folder.resolve("data.YAML"), yaml)))
        .containsExactly("car", "bus");
  }
}
