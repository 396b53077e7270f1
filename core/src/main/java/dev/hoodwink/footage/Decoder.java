package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_ID_MJPEG;
import static org.bytedeco.ffmpeg.global.avcodec.AV_EF_EXPLODE;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_decoder;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_flush_buffers;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_get_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_to_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_frame;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_packet;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Parallel;
import org.bytedeco.ffmpeg.avcodec.AVCodec;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;

/** Turns a demuxer's packets into pictures, in the order in which they are shown. */
final class Decoder implements AutoCloseable {
  /** Each thread holds frames of its own, and four outrun any detector. */
  static final int THREADS = Math.min(4, Parallel.THREADS);

  /** Decoders round sizes up before they check them. */
  private static final long PADDED_PIXELS = 2L * Limits.PIXELS;

  private final Demuxer demuxer;
  private final AVCodecContext codec;
  private final AVFrame frame = av_frame_alloc();
  private int nextPacket;
  private boolean pending;
  private boolean draining;
  private boolean damaged;

  /** Takes over the demuxer, and closes it even if this fails. */
  Decoder(Demuxer demuxer, int threads) {
    this.demuxer = demuxer;
    AVCodecParameters parameters = demuxer.stream().codecpar();
    AVCodec kind = avcodec_find_decoder(parameters.codec_id());
    codec = avcodec_alloc_context3(kind);
    avcodec_parameters_to_context(codec, parameters);
    codec.thread_count(threads).max_pixels(PADDED_PIXELS);
    if (kind == null || avcodec_open2(codec, kind, (AVDictionary) null) < 0) {
      String name = avcodec_get_name(parameters.codec_id()).getString();
      close();
      throw new BadInputException(
          "cannot read " + demuxer.name() + ": its codec (" + name + ") cannot be decoded");
    }
  }

  Demuxer demuxer() {
    return demuxer;
  }

  /** The picture that {@link #next} decoded last. */
  AVFrame frame() {
    return frame;
  }

  /** How {@link #frame} says that it is turned. */
  Orientation orientation() {
    return Orientation.of(frame, Orientation.UPRIGHT);
  }

  /** Fails a damaged JPEG picture, which alone among stills would be painted over in silence. */
  Decoder strict() {
    if (codec.codec_id() == AV_CODEC_ID_MJPEG) {
      codec.err_recognition(AV_EF_EXPLODE);
    }
    return this;
  }

  /** The number of the packet that held {@link #frame}, from 0 in the file's order. */
  int packetOfFrame() {
    return (int) Math.max(-1, frame.pts());
  }

  /** The number of the first packet that has not been decoded. */
  int nextPacket() {
    return nextPacket;
  }

  /** Whether any packet so far was undecodable, or decoded only in part. */
  boolean sawDamage() {
    return damaged;
  }

  /** Decodes the next picture, passing over packets that cannot be decoded; false at the end. */
  boolean next() {
    while (true) {
      int result = avcodec_receive_frame(codec, frame);
      if (result >= 0) {
        damaged |=
            frame.decode_error_flags() != 0 || (frame.flags() & AVFrame.AV_FRAME_FLAG_CORRUPT) != 0;
        return true;
      } else if (result == AVERROR_EOF || (draining && result == AVERROR_EAGAIN())) {
        return false;
      } else if (result == AVERROR_EAGAIN()) {
        feed();
      } else {
        damaged = true;
      }
    }
  }

  private void feed() {
    draining = !pending && !demuxer.next();
    pending = false;
    // Timestamps may be missing, repeat or jump back. A packet's number identifies its frame.
    damaged |= avcodec_send_packet(codec, draining ? null : demuxer.packet().pts(nextPacket++)) < 0;
  }

  /**
   * Forgets the pictures in flight, and goes on from the demuxer's packet, which has this number.
   */
  void restartAt(int packet) {
    avcodec_flush_buffers(codec);
    nextPacket = packet;
    pending = true;
  }

  @Override
  public void close() {
    av_frame_free(frame);
    avcodec_free_context(codec);
    demuxer.close();
  }
}
