package dev.hoodwink.detector.catalogue;

import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Hashes;
import dev.hoodwink.support.Progress;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file that its makers publish, and how to know it. */
public record Download(URI address, long bytes, String sha256) {
  private static final int PATIENCE_MILLIS = 20_000;

  public String fileName() {
    return address.getPath().substring(address.getPath().lastIndexOf('/') + 1);
  }

  /** Fetches the file into a folder, where it appears only once it is whole and verified. */
  void fetch(Path folder, Progress progress) {
    AtomicFile.write(
        folder.resolve(fileName()),
        draft -> {
          try (Progress.Stage stage = progress.begin("Downloading " + fileName(), bytes);
              OutputStream out = Files.newOutputStream(draft)) {
            copy(out, stage);
          }
          BadInputException.require(
              Hashes.sha256(List.of(draft)).equals(sha256),
              "what arrived is not the published file: its checksum differs");
        });
  }

  private void copy(OutputStream out, Progress.Stage stage) {
    try {
      URLConnection connection = address.toURL().openConnection();
      connection.setConnectTimeout(PATIENCE_MILLIS);
      connection.setReadTimeout(PATIENCE_MILLIS);
      try (InputStream in = connection.getInputStream()) {
        byte[] buffer = new byte[1 << 16];
        long done = 0;
        for (int count; done <= bytes && (count = in.read(buffer)) >= 0; ) {
          out.write(buffer, 0, count);
          done += count;
          stage.update(Math.min(done, bytes), "");
        }
        BadInputException.require(
            done >= bytes, "the connection ended after %,d of %,d bytes", done, bytes);
      }
    } catch (UnknownHostException e) {
      throw new BadInputException("its host cannot be found; is this machine offline?", e);
    } catch (FileNotFoundException e) {
      throw new BadInputException("the server does not have it", e);
    } catch (IOException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }
}
