package dev.hoodwink.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.detector.Detectors;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Images;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.study.Models;
import dev.hoodwink.study.Plan;
import dev.hoodwink.study.Site;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Through Hadoop's mount-table file system, to which no local path leads. */
class HadoopSiteTest {
  @TempDir Path data;

  private Site site() {
    Configuration hadoop = new Configuration();
    hadoop.set("fs.viewfs.mounttable.test.link./data", data.toUri().toString());
    hadoop.setBoolean("fs.viewfs.impl.disable.cache", true);
    return new HadoopSite(
        hadoop,
        "viewfs://test/data/study.yaml",
        "viewfs://test/data/out",
        new Models(),
        Progress.NONE);
  }

  @Test
  void aDarknetModelBringsItsOtherFilesAndNoMore() throws IOException {
    Map<String, String> files =
        Map.of("a.cfg", "[net]", "a.weights", "weights", "a.names", "car", "b.weights", "other");
    for (String name : files.keySet()) {
      Files.writeString(data.resolve(name), files.get(name));
    }
    Path copy;
    try (Site site = site()) {
      copy = site.model("a.cfg");
      assertThat(Detectors.files(copy))
          .hasSize(3)
          .allSatisfy(
              file -> assertThat(file).hasContent(files.get(file.getFileName().toString())));
      assertThat(copy.resolveSibling("b.weights")).isEmptyFile();
    }
    assertThat(copy).doesNotExist();
  }

  @Test
  void aFolderOfFramesIsRead() throws IOException {
    for (int frame = 0; frame < 3; frame++) {
      Images.write(
          Image.filled(new Size(32, 32), frame), data.resolve("my frames/" + frame + ".png"));
    }
    try (Site site = site()) {
      assertThat(Footage.open(site.input("my frames")).sha256())
          .isEqualTo(Footage.open(data.resolve("my frames")).sha256());
    }
  }

  @Test
  void aMissingVideoIsNamedAsTheUserKnowsIt() throws IOException {
    Files.writeString(data.resolve("study.yaml"), "cameras: gone.mp4");
    try (Site site = site()) {
      assertThatThrownBy(() -> new Plan(site, Progress.NONE))
          .isInstanceOf(BadInputException.class)
          .hasMessageContainingAll("line 1", "viewfs://test/data/gone.mp4: no such file");
    }
  }

  @Test
  void earlierResultsAreKept() {
    try (Site site = site()) {
      Stream.of("first", "second", "third")
          .forEach(text -> site.publish(Map.of("report.html", text.getBytes(UTF_8))));
    }
    assertThat(data.resolve("out/report.earlier-1.html")).hasContent("first");
    assertThat(data.resolve("out/report.earlier-2.html")).hasContent("second");
    assertThat(data.resolve("out/report.html")).hasContent("third");
  }
}
