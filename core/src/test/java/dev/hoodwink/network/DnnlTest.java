package dev.hoodwink.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class DnnlTest {
  private static final Path JAVA = Path.of(System.getProperty("java.home"));

  /** In a process of its own, since a deadlock in the dynamic linker stops a whole JVM. */
  @Test
  void workersStartWhileAnotherThreadLoadsLibraries() throws Exception {
    Process child =
        new ProcessBuilder(
                JAVA.resolve("bin/java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                DnnlTest.class.getName())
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

  public static void main(String[] unused) throws InterruptedException {
    // Binds JavaCPP's search to a library without OpenMP, as happens by chance in the program.
    Loader.addressof("malloc");
    Thread loader = new Thread(DnnlTest::loadForEver);
    loader.setDaemon(true);
    loader.start();
    for (int i = 0; i < 200; i++) {
      Thread worker = new Thread(Dnnl::confineThread);
      worker.start();
      worker.join();
    }
    System.exit(loader.isAlive() ? 0 : 1);
  }

  private static void loadForEver() {
    while (true) {
      try (Arena arena = Arena.ofConfined()) {
        SymbolLookup.libraryLookup(JAVA.resolve("lib/libprefs.so"), arena);
      }
    }
  }
}
