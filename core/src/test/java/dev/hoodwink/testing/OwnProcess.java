package dev.hoodwink.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs a test's {@code main} in a fresh JVM, for what happens once in a process or can stop it. */
public final class OwnProcess {
  public static final Path JAVA_HOME = Path.of(System.getProperty("java.home"));

  private OwnProcess() {}

  public static void assertSucceeds(Class<?> main) throws IOException, InterruptedException {
    Process child =
        new ProcessBuilder(
                JAVA_HOME.resolve("bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      assertThat(child.waitFor(1, TimeUnit.MINUTES)).as("the process ends").isTrue();
      assertThat(child.exitValue()).isZero();
    } finally {
      child.destroyForcibly();
    }
  }
}
