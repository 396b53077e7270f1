package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A video file whose frames have been counted. */
final class VideoFile extends Recording {
  /** Enough frames to show whether packets and frames correspond one to one. */
  private static final int TRIAL_FRAMES = 12;

  private final Orientation orientation;
  private final double frameRate;
  private final VideoIndex index;
  private final Notes notes;

  private VideoFile(
      Path file,
      Size size,
      Orientation orientation,
      double frameRate,
      VideoIndex index,
      Notes notes) {
    super(List.of(file), size);
    this.orientation = orientation;
    this.frameRate = frameRate;
    this.index = index;
    this.notes = notes;
  }

  /**
   * Counts packets, and checks on the first frames that they predict what the decoder gives. Where
   * they do not, or the file is damaged, the count comes from decoding all of it.
   */
  static VideoFile open(Path file, Notes notes, Progress progress) {
    Packets packets;
    boolean predictable;
    try (Demuxer demuxer = Demuxer.open(file)) {
      packets = new Packets(demuxer, notes);
      predictable = packets.areTimed() || demuxer.stream().codecpar().video_delay() == 0;
    }
    try (Decoder decoder = new Decoder(Demuxer.open(file), Decoder.THREADS)) {
      BadInputException.require(decoder.next(), "cannot read %s: no frame can be decoded", file);
      Size size = Converter.shownSize(decoder);
      Orientation orientation = decoder.orientation();
      IntStream.Builder decoded = IntStream.builder().add(decoder.packetOfFrame());
      int[] frames = packets.expectedFrames();
      if (!predictable || !beginsAsExpected(decoder, frames, decoded)) {
        try (Progress.Stage stage = progress.begin("Counting frames", packets.count())) {
          while (decoder.next()) {
            decoded.add(decoder.packetOfFrame());
            stage.update(decoder.nextPacket(), "");
          }
        }
        frames = decoded.build().filter(p -> p >= 0 && p < packets.count()).distinct().toArray();
      }
      return new VideoFile(
          file,
          size,
          orientation,
          decoder.demuxer().frameRate(),
          new VideoIndex(packets, frames),
          notes);
    }
  }

  private static boolean beginsAsExpected(Decoder decoder, int[] expected, IntConsumer decoded) {
    for (int frame = 0; frame < expected.length && decoder.packetOfFrame() == expected[frame]; ) {
      if (++frame == TRIAL_FRAMES) {
        return true;
      }
      if (!decoder.next()) {
        return frame == expected.length;
      }
      decoded.accept(decoder.packetOfFrame());
    }
    return false;
  }

  @Override
  double frameRate() {
    return frameRate;
  }

  @Override
  int frameCount() {
    return index.frameCount();
  }

  @Override
  Stream<Frame> frames(int[] indices) {
    return ReadAhead.of(
        new VideoCursor(files().get(0), index, size(), orientation, indices, notes));
  }
}
