package dev.hoodwink.detector.runtime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import ai.onnxruntime.OrtEnvironment;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TelemetryTest {
  /** Reads the library as bytes, since one with an uploader would start it when run. */
  @Test
  void onnxRuntimeHasNoUploader() throws IOException {
    try (InputStream library =
        OrtEnvironment.class.getResourceAsStream("native/linux-x64/libonnxruntime.so")) {
      String bytes = new String(library.readAllBytes(), ISO_8859_1);
      assertThat(bytes.indexOf("events.data.microsoft.com")).as("its address").isNegative();
    }
  }
}
