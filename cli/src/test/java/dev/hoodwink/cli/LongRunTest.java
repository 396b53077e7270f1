package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.patch.PatchFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Timeout(600)
class LongRunTest {
  private static final int STEPS = 150;

  @TempDir Path folder;

  /**
   * SIGTERM takes Ctrl-C's path, and unlike SIGINT is never masked by the shell that runs the
   * tests.
   */
  @Test
  void aSignalSavesTheBestPatchAndTheCheckpoint() throws Exception {
    Path patch = folder.resolve("patch.png");
    try (Child child = Child.of(Sample.words("train", "--steps", 1_000_000, "--out", patch))) {
      child.await("Training");
      child.signal("TERM");
      Run run = child.finish();
      assertThat(run.code()).isEqualTo(128 + 15);
      assertThat(run.err()).contains("The best patch so far is " + patch, "--resume");
    }
    assertThat(PatchFile.read(patch).provenance().orElseThrow().steps()).isBetween(1, 999_999);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("patch.png", "patch.png.checkpoint");
  }

  @Test
  void aKilledRunResumesToThePatchOfAnUnbrokenOne() throws Exception {
    Path patch = folder.resolve("patch.png");
    Path checkpoint = folder.resolve("patch.png.checkpoint");
    try (Child child = Child.of(Sample.words("train", "--steps", STEPS, "--out", patch))) {
      child.await("Training");
      // Checkpoints come by the clock. Pausing the process lets that time pass with few steps
      // taken.
      for (int slice = 1; !Files.exists(checkpoint); slice++) {
        child.signal("CONT");
        Thread.sleep(40);
        child.signal("STOP");
        Thread.sleep(slice % 4 == 1 ? 3100 : 10);
      }
      child.signal("KILL");
      assertThat(child.finish().code()).isEqualTo(128 + 9);
    }
    assertThat(patch).doesNotExist();

    Sample.run("train", "--steps", STEPS, "--seed", 1, "--resume", "--out", patch)
        .refused("cannot resume", "seed");
    Run resumed = Sample.run("train", "--steps", STEPS, "--resume", "--out", patch).succeeded();

    assertThat(resumed.err()).contains("Resuming after step");
    assertThat(patch).hasSameBinaryContentAs(Sample.PATCH);
    assertThat(checkpoint).doesNotExist();
  }

  @Test
  void aFullDiskLeavesTheEarlierVideoAndNothingElse() throws Exception {
    Path video = Files.writeString(folder.resolve("patched.mp4"), "earlier");
    Object[] words = Sample.words("apply", "--patch", Sample.PATCH, "--out", video, "--quiet");
    try (Child child = new Child("ulimit -f 400", List.of(), words)) {
      Run run = child.finish();
      assertThat(run.code()).as(run.err()).isEqualTo(ExitCode.FAILED);
      assertThat(run.err()).hasLineCount(1).startsWith("hoodwink: cannot write " + video);
    }
    assertThat(video).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly("patched.mp4");
  }

  @Test
  void theLocaleChangesNoOutput() throws Exception {
    Object[] words =
        Sample.words(
            "evaluate",
            "--patch",
            Sample.PATCH,
            "--part",
            "WINDSHIELD",
            "--frames",
            "TRAINING",
            "--max-frames",
            10,
            "-q");
    Run usual = Run.of(words).succeeded();
    try (Child child =
        new Child(
            "",
            List.of("-Duser.language=tr", "-Duser.country=TR", "-Dfile.encoding=ISO-8859-9"),
            words)) {
      assertThat(child.finish()).isEqualTo(usual);
    }
  }
}
