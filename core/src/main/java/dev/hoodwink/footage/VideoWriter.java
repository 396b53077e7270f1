package dev.hoodwink.footage;

import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/** Writes videos that ordinary players and browsers open. */
public final class VideoWriter {
  private VideoWriter() {}

  /**
   * Checks a name before any work is spent on the video.
   *
   * @throws BadInputException unless it ends in .mp4, .m4v, .mov, .mkv, .avi, .ts or .webm
   */
  public static void requireSupported(Path file) {
    VideoFormat.of(file);
  }

  /**
   * Encodes the images, which all have one size, and closes their stream. The file appears whole or
   * not at all. An odd width or height grows by one repeated line, as the codecs need.
   *
   * @throws BadInputException if the name is not a video's, or there is no image
   * @throws UncheckedIOException if the file cannot be written
   */
  public static void write(Path file, double frameRate, Stream<Image> images) {
    try (images) {
      VideoFormat format = VideoFormat.of(file);
      Iterator<Image> rest = images.iterator();
      BadInputException.require(rest.hasNext(), "cannot write %s: there are no frames", file);
      Image first = rest.next();
      format.requireFits(first.size(), file);
      AtomicFile.write(
          file,
          draft -> {
            try (Encoder encoder = new Encoder(format, first.size())) {
              encoder.start(draft, frameRate);
              encoder.add(first);
              while (rest.hasNext()) {
                encoder.add(rest.next());
              }
              encoder.finish();
            }
          });
    }
  }
}
