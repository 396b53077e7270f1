package dev.hoodwink.network;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.testing.OwnProcess;
import java.util.concurrent.CompletableFuture;
import org.bytedeco.dnnl.dnnl_exec_arg_t;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.pytorch.global.torch;
import org.junit.jupiter.api.Test;

class ConcurrentLoadingTest {
  @Test
  void nativeSizesHoldWhileAnotherLibraryLoads() throws Exception {
    OwnProcess.assertSucceeds(ConcurrentLoadingTest.class);
  }

  static void main() {
    Dnnl.confineThread();
    int before = Loader.sizeof(dnnl_exec_arg_t.class);
    CompletableFuture<String> loading =
        CompletableFuture.supplyAsync(() -> Loader.load(torch.class));
    int during = before;
    while (during == before && !loading.isDone()) {
      during = Loader.sizeof(dnnl_exec_arg_t.class);
    }
    loading.join();
    assertThat(during).isEqualTo(before);
  }
}
