package dev.hoodwink.detector;

import dev.hoodwink.detector.checkpoint.CheckpointImporter;
import dev.hoodwink.detector.darknet.DarknetFiles;
import dev.hoodwink.detector.darknet.DarknetImporter;
import dev.hoodwink.detector.format.FileKind;
import dev.hoodwink.detector.format.FileNames;
import dev.hoodwink.detector.format.Imported;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Traits;
import dev.hoodwink.detector.onnx.OnnxFile;
import dev.hoodwink.detector.onnx.OnnxImporter;
import dev.hoodwink.detector.onnx.Untrainable;
import dev.hoodwink.detector.runtime.RuntimeDetector;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Parallel;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Hands one file to the importer of its format, and applies the user's options to the result. */
record Opening(Path file, DetectorOptions options, Progress progress) {
  Detector open() throws IOException {
    return switch (FileKind.of(file)) {
      case CHECKPOINT -> detector(hash(List.of(file)), CheckpointImporter.read(file));
      case PICKLE -> throw CheckpointImporter.refusalOfPickle(file);
      case DARKNET -> darknet(DarknetFiles.around(file));
      case ONNX -> onnx(hash(List.of(file)), OnnxFile.read(file));
    };
  }

  /** Hashes on another core while the file is parsed, since every command waits for both. */
  private static CompletableFuture<String> hash(List<Path> files) {
    return CompletableFuture.supplyAsync(() -> Hashes.sha256(files));
  }

  private Detector darknet(DarknetFiles files) throws IOException {
    List<Path> pair = List.of(files.weights(), files.cfg());
    for (Path each : pair) {
      FileKind.start(each, String.valueOf(each.getFileName()));
    }
    return detector(
        hash(pair),
        DarknetImporter.read(files)
            .with(traits ->
                options.classNames().isEmpty()
                    ? traits.named(files.classNames(traits.classes()))
                    : traits));
  }

  private Detector onnx(CompletableFuture<String> hash, OnnxFile onnx) {
    try {
      return detector(hash, OnnxImporter.read(onnx));
    } catch (Untrainable obstacle) {
      return RuntimeDetector.open(
          onnx, String.valueOf(obstacle.getMessage()), traits -> info(hash, traits));
    }
  }

  private Detector detector(CompletableFuture<String> hash, Imported model) {
    ModelInfo info = info(hash, model.traits());
    Limits.requireAffordable(model.graph(), info.resizing().input());
    return new GraphDetector(model.graph(), model.head(), info, options.device());
  }

  private ModelInfo info(CompletableFuture<String> hash, Traits traits) {
    String name = FileNames.stem(file);
    return new ModelInfo(
        name,
        traits.family(),
        Parallel.await(hash),
        Naming.of(name, traits, options, progress),
        options.override(traits.resizing()),
        options.override(traits.suppression()));
  }
}
