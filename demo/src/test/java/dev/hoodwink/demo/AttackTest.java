package dev.hoodwink.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.attack.Attack;
import dev.hoodwink.attack.Recipe;
import dev.hoodwink.attack.Training;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Detectors;
import dev.hoodwink.evaluation.Evaluator;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Image;
import dev.hoodwink.footage.Split;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.patch.PatchFile;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.placement.Survey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;

/** Training, end to end, on the demo's clip and detector. */
@Isolated("It measures the process's memory")
class AttackTest {
  private static final DemoSample SAMPLE =
      DemoSample.writeTo(Path.of("target", "attack-sample"), 96);
  private static final Split FOOTAGE = Footage.open(SAMPLE.video()).split();
  private static final Detector DETECTOR = Detectors.open(SAMPLE.model());

  @TempDir Path folder;

  @AfterAll
  static void close() {
    DETECTOR.close();
  }

  @Test
  void trainingSwitchesCarsAndLeavesTheDetectorAsItWas() {
    Image frame = FOOTAGE.heldOut().select(0).frames().toList().get(0).image();
    List<Detection> before = DETECTOR.detect(frame);

    Patch patch = Attack.on(DETECTOR).steps(250).train(FOOTAGE.training());

    Evaluator evaluator = Evaluator.of(DETECTOR);
    Survey heldOut = evaluator.survey(FOOTAGE.heldOut());
    assertThat(evaluator.score(patch, heldOut).switched()).isGreaterThan(50);
    assertThat(evaluator.score(Patch.random(0), heldOut).switched()).isLessThan(10);
    assertThat(DETECTOR.detect(frame)).isNotEmpty().isEqualTo(before);
    assertThat(patch.provenance().orElseThrow().trainedOn(FOOTAGE.heldOut())).isFalse();
    assertThat(patch.provenance().orElseThrow().trainedOn(FOOTAGE.training())).isTrue();
  }

  @Test
  void aStoppedEnsembleResumesToTheUnbrokenPatchAndOnlyTheSeedChangesIt() {
    Path checkpoint = folder.resolve("checkpoint");
    AtomicInteger steps = new AtomicInteger();
    Training stopped =
        brief()
            .checkpoint(checkpoint, false)
            .stopWhen(() -> steps.incrementAndGet() == 25)
            .run(List.of(FOOTAGE.training()));
    byte[] resumed = PatchFile.png(brief().checkpoint(checkpoint, true).train(FOOTAGE.training()));

    assertThat(stopped.finished()).isFalse();
    assertThat(stopped.patch().provenance().orElseThrow().steps()).isEqualTo(25);
    assertThat(resumed).isEqualTo(PatchFile.png(brief().train(FOOTAGE.training())));
    assertThat(brief().seed(1).train(FOOTAGE.training()).image().rgb())
        .isNotEqualTo(brief().train(FOOTAGE.training()).image().rgb());
  }

  @Test
  void thePapersRecipeLowersItsLoss() {
    Recipe paper = Recipe.PAPER.with("frames", "16").with("batch", "2").with("smoothness", "0");
    List<Provenance.Point> curve =
        Attack.on(DETECTOR)
            .recipe(paper)
            .steps(60)
            .train(FOOTAGE.training())
            .provenance()
            .orElseThrow()
            .curve();
    assertThat(curve.get(2).loss()).isLessThan(0.7 * curve.get(0).loss());
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void nativeMemoryStaysFlatOverFiveThousandSteps() {
    List<Long> readings = new ArrayList<>();
    AtomicInteger steps = new AtomicInteger();
    Recipe small = Recipe.FAST.with("side", "16").with("window", "64").with("context", "1");
    Attack.on(DETECTOR)
        .recipe(small.with("frames", "16").with("batch", "2"))
        .steps(5000)
        .stopWhen(() -> {
          if (steps.incrementAndGet() % 1000 == 0) {
            System.gc();
            readings.add(Pointer.physicalBytes() - Runtime.getRuntime().totalMemory());
          }
          return false;
        })
        .train(FOOTAGE.training());
    // Leaking one window's input at each step would add 200 MB.
    assertThat(readings.get(4) - readings.get(0)).isLessThan(64L << 20);
  }

  private static Attack brief() {
    return Attack.on(DETECTOR, DETECTOR)
        .recipe(Recipe.FAST.with("frames", "8").with("batch", "2").with("polish_after", "30"))
        .steps(45);
  }
}
