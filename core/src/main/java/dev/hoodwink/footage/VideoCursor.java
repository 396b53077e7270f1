package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avutil.AV_PICTURE_TYPE_I;

import dev.hoodwink.geometry.Size;
import java.nio.file.Path;
import java.util.Optional;

/** One reading of chosen frames of a video. It decodes only the groups that hold them. */
final class VideoCursor implements ReadAhead.Source<Frame> {
  /** Restarting the decoder costs about as much as decoding this many packets. */
  private static final int WORTH_A_JUMP = 8;

  /** Shorter gaps are read through, undecoded. */
  private static final long WORTH_A_SEEK_BYTES = 1 << 20;

  private final Path file;
  private final VideoIndex index;
  private final Size size;
  private final int[] wanted;
  private final Notes notes;
  private final Converter converter;
  private Decoder decoder;
  private int position;
  private int decodedFrame = -1;
  private boolean mayJump = true;

  VideoCursor(
      Path file, VideoIndex index, Size size, Orientation orientation, int[] wanted, Notes notes) {
    this.file = file;
    this.index = index;
    this.size = size;
    this.wanted = wanted;
    this.notes = notes;
    decoder = new Decoder(Demuxer.open(file), Decoder.THREADS);
    converter = Converter.forVideo(orientation);
  }

  @Override
  public Optional<Frame> next() {
    while (position < wanted.length) {
      int frame = wanted[position++];
      boolean found = advanceTo(frame);
      if (!found || decoder.sawDamage()) {
        notes.tell(
            "is damaged at or before frame %d: frames that cannot be decoded are left out, and"
                + " others may be smeared",
            frame);
      }
      if (found) {
        return Optional.of(new Frame(frame, converter.convert(decoder, size, notes)));
      }
    }
    return Optional.empty();
  }

  private boolean advanceTo(int frame) {
    int entry = mayJump ? index.entryFor(frame, decoder.nextPacket() + WORTH_A_JUMP) : -1;
    if (entry >= 0 && !jumpTo(entry)) {
      startOverWithoutJumps();
    }
    while (decodedFrame < frame) {
      decodedFrame = decoder.next() ? index.frameOf(decoder.packetOfFrame()) : Integer.MAX_VALUE;
    }
    return decodedFrame == frame;
  }

  /** False if the packet proves not to be a whole picture, whatever the container says. */
  private boolean jumpTo(int entry) {
    Demuxer demuxer = decoder.demuxer();
    Packets packets = index.packets();
    int packet = decoder.nextPacket() - 1;
    if (demuxer.seeksExactly() && packets.bytesBetween(packet + 1, entry) > WORTH_A_SEEK_BYTES) {
      packet =
          demuxer.seek(packets.time(entry)) && demuxer.next()
              ? packets.at(demuxer.packet().pos())
              : -1;
      if (packet < 0) {
        return false;
      }
    }
    while (packet < entry && demuxer.next()) {
      packet++;
    }
    if (packet != entry) {
      return false;
    }
    decoder.restartAt(entry);
    decodedFrame = index.frameOf(entry);
    while (decoder.next()) {
      if (index.frameOf(decoder.packetOfFrame()) >= decodedFrame) {
        return decoder.packetOfFrame() == entry && decoder.frame().pict_type() == AV_PICTURE_TYPE_I;
      }
    }
    return false;
  }

  private void startOverWithoutJumps() {
    Decoder fresh = new Decoder(Demuxer.open(file), Decoder.THREADS);
    decoder.close();
    decoder = fresh;
    decodedFrame = -1;
    mayJump = false;
  }

  @Override
  public void close() {
    converter.close();
    decoder.close();
  }
}
