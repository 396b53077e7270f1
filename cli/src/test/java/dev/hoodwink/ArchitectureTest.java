package dev.hoodwink;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ObjectInputStream;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class ArchitectureTest {
  /** A package may use those in the rows above its own. */
  private static final List<String> LAYERS =
      List.of(
          "support geometry",
          "footage network",
          "detector",
          "placement",
          "patch printing",
          "attack evaluation",
          "guard",
          "audit",
          "report",
          "calibration study demo",
          "cli");

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.matches(Pattern.compile(".*(/test-classes/|-tests\\.jar!).*")))
          .importPackages("dev.hoodwink");

  @Test
  void importsFlowOneWay() {
    Set<String> upward = new TreeSet<>();
    for (JavaClass user : CODE) {
      user.getDirectDependenciesFromSelf().stream()
          .map(dependency -> dependency.getTargetClass().getBaseComponentType())
          .filter(used -> used.getPackageName().startsWith("dev.hoodwink."))
          .filter(used -> !top(used).equals(top(user)) && layer(used) >= layer(user))
          .forEach(used -> upward.add(user.getName() + " uses " + used.getName()));
    }

    assertThat(CODE).hasSizeGreaterThan(100);
    assertThat(upward).isEmpty();
  }

  @Test
  void fileFormatsDoNotUseEachOtherInACircle() {
    slices().matching("dev.hoodwink.detector.(*)..").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void scoringNeverRunsANetworkItself() {
    noClasses()
        .that()
        .resideInAPackage("..evaluation..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..network..")
        .check(CODE);
  }

  @Test
  void theLibraryNeverPrintsOrExits() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..cli..", "..demo..")
        .should(ACCESS_STANDARD_STREAMS)
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(CODE);
  }

  @Test
  void nativeCodeStaysInItsPackages() {
    confine("org.bytedeco.pytorch..", "dev.hoodwink.network..");
    confine("org.bytedeco.dnnl..", "dev.hoodwink.network..");
    confine("org.bytedeco.ffmpeg..", "dev.hoodwink.footage..");
    confine("ai.onnxruntime..", "dev.hoodwink.detector..");
  }

  @Test
  void nothingRunsAProgramOrDeserialisesObjects() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(ProcessBuilder.class, Process.class, ObjectInputStream.class)
        .check(CODE);
  }

  private static void confine(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage(owner)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CODE);
  }

  private static String top(JavaClass type) {
    return type.getPackageName().split("\\.", -1)[2];
  }

  private static int layer(JavaClass type) {
    return IntStream.range(0, LAYERS.size())
        .filter(row -> List.of(LAYERS.get(row).split(" ")).contains(top(type)))
        .findFirst()
        .orElseThrow(() -> new AssertionError(top(type) + " is in no layer"));
  }
}
