package dev.hoodwink.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.DetectorOptions;
import dev.hoodwink.detector.DetectorSettings;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.detector.ModelInfo;
import dev.hoodwink.detector.NameFiles;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One model of a study, as the study file spells it.
 *
 * @param file a path, or a name from the catalogue
 * @param names the file of its class names, if one is given
 * @param settings by their {@link DetectorSettings#KEYS}
 */
record Model(String name, String file, @Nullable String names, Map<String, String> settings) {
  Detector open(Site site, Progress progress) {
    DetectorOptions options = DetectorOptions.DEFAULT;
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      options = DetectorSettings.apply(options, setting.getKey(), setting.getValue());
    }
    if (names != null) {
      options = options.classNames(NameFiles.read(site.input(names)));
    }
    return Detectors.open(locate(site, progress), options, progress);
  }

  /** Covers all that moves a model's results, which its name does not. */
  static String fingerprint(ModelInfo info) {
    return Hashes.sha256(
        Json.MAPPER.<ObjectNode>valueToTree(info).without("name").toString().getBytes(UTF_8));
  }

  private Path locate(Site site, Progress progress) {
    Path beside = site.model(file);
    if (Files.isRegularFile(beside) || file.matches(".*[/\\\\].*")) {
      return beside;
    }
    Path named = Detectors.locate(file, progress);
    // A namesake in the working directory is not the study's.
    return named.equals(Path.of(file)) ? beside : named;
  }
}
