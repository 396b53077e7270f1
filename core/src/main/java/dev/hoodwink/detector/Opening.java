package dev.hoodwink.detector;

import dev.hoodwink.detector.checkpoint.CheckpointImporter;
import dev.hoodwink.detector.darknet.DarknetFiles;
import dev.hoodwink.detector.darknet.DarknetImporter;
import dev.hoodwink.detector.format.FileKind;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Texts;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.detector.onnx.OnnxImporter;
import dev.hoodwink.detector.onnx.Untrainable;
import dev.hoodwink.detector.runtime.RuntimeDetector;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Hands one file to the importer of its format, and applies the user's options to the result. */
record Opening(Path file, DetectorOptions options, Progress progress) {
  Detector open() throws IOException {
    return switch (FileKind.of(file)) {
      case CHECKPOINT -> detector(CheckpointImporter.read(file), List.of(file));
      case PICKLE -> throw CheckpointImporter.refusalOfPickle(file);
      case DARKNET -> darknet(DarknetFiles.around(file));
      case ONNX -> onnx(OnnxFile.read(file));
    };
  }

  private Detector darknet(DarknetFiles files) throws IOException {
    List<Path> pair = List.of(files.weights(), files.cfg());
    for (Path each : pair) {
      FileKind.start(each, String.valueOf(each.getFileName()));
    }
    Imported model = DarknetImporter.read(files);
    return detector(
        options.classNames().isEmpty()
            ? model.with(traits -> traits.named(files.classNames(traits.classes())))
            : model,
        pair);
  }

  private Detector onnx(OnnxFile onnx) {
    try {
      return detector(OnnxImporter.read(onnx), List.of(file));
    } catch (Untrainable obstacle) {
      return RuntimeDetector.open(
          onnx, String.valueOf(obstacle.getMessage()), traits -> info(traits, List.of(file)));
    }
  }

  private Detector detector(Imported model, List<Path> files) {
    return new GraphDetector(
        model.graph(), model.head(), info(model.traits(), files), options.device());
  }

  private ModelInfo info(Traits traits, List<Path> files) {
    String name = Texts.stem(file);
    return new ModelInfo(
        name,
        traits.family(),
        Hashes.sha256(files),
        Naming.of(name, traits, options, progress),
        options.override(traits.resizing()),
        options.override(traits.suppression()));
  }
}
