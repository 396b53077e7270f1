package dev.hoodwink.network;

import dev.hoodwink.testing.OwnProcess;
import java.lang.foreign.Arena;
import java.lang.foreign.SymbolLookup;
import org.bytedeco.javacpp.Loader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class DnnlTest {
  /** In a process of its own, since a deadlock in the dynamic linker stops a whole JVM. */
  @Test
  void workersStartWhileAnotherThreadLoadsLibraries() throws Exception {
    OwnProcess.assertSucceeds(DnnlTest.class);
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
        SymbolLookup.libraryLookup(OwnProcess.JAVA_HOME.resolve("lib/libprefs.so"), arena);
      }
    }
  }
}
