package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.Hashes;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where footage's frames come from. */
abstract class Recording {
  /** Frames a second where the files do not say, as in FFmpeg. */
  static final double DEFAULT_FRAME_RATE = 25;

  private final List<Path> files;
  private final Size size;
  private @Nullable String sha256;

  Recording(List<Path> files, Size size) {
    this.files = List.copyOf(files);
    this.size = size;
  }

  abstract double frameRate();

  abstract int frameCount();

  /** Decodes the frames with these indices, which ascend. */
  abstract Stream<Frame> frames(int[] indices);

  final List<Path> files() {
    return files;
  }

  final Size size() {
    return size;
  }

  final synchronized String sha256() {
    if (sha256 == null) {
      sha256 = Hashes.sha256(files);
    }
    return sha256;
  }
}
