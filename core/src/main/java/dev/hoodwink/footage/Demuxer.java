package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_CORRUPT;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_unref;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_DURATION_FROM_STREAM;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_NOTIMESTAMPS;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_READ;
import static org.bytedeco.ffmpeg.global.avformat.AVSEEK_FLAG_BACKWARD;
import static org.bytedeco.ffmpeg.global.avformat.AV_DISPOSITION_ATTACHED_PIC;
import static org.bytedeco.ffmpeg.global.avformat.av_find_best_stream;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_frame_rate;
import static org.bytedeco.ffmpeg.global.avformat.av_guess_sample_aspect_ratio;
import static org.bytedeco.ffmpeg.global.avformat.av_read_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_seek_frame;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_close_input;
import static org.bytedeco.ffmpeg.global.avformat.avformat_find_stream_info;
import static org.bytedeco.ffmpeg.global.avformat.avformat_open_input;
import static org.bytedeco.ffmpeg.global.avformat.avio_closep;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_INVALIDDATA;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static org.bytedeco.ffmpeg.global.avutil.AV_TIME_BASE;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avcodec.AVCodecParameters;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;

/** Reads the packets of a file's or a stream's video, without decoding them. */
final class Demuxer implements AutoCloseable {
  private static final int ERRORS_IN_A_ROW = 100;

  static {
    Ffmpeg.silence();
  }

  private final String name;
  private final AVFormatContext format = avformat_alloc_context();
  private final AVIOContext file = new AVIOContext(null);
  private final AVPacket packet = av_packet_alloc();
  private int video;
  private boolean damaged;

  private Demuxer(String name) {
    this.name = name;
  }

  /**
   * Opens one file, known by its content alone. FFmpeg gets the open file and is allowed no
   * protocol, so nothing in it can lead to another file or host.
   */
  static Demuxer open(Path path) {
    requireContent(path);
    Demuxer demuxer = new Demuxer(path.toString());
    boolean opened = false;
    try (BytePointer url = Ffmpeg.url(path)) {
      Ffmpeg.check(avio_open(demuxer.file, url, AVIO_FLAG_READ));
      demuxer.format.pb(demuxer.file);
      demuxer.start("", Map.of("protocol_whitelist", "none"));
      opened = true;
      return demuxer;
    } catch (IOException e) {
      throw new BadInputException("cannot read " + path + ": " + diagnosis(path), e);
    } finally {
      if (!opened) {
        demuxer.close();
      }
    }
  }

  /** Connects to a stream, under the link's rules. */
  static Demuxer connect(Link link) throws IOException {
    Demuxer demuxer = new Demuxer(link.name());
    try {
      demuxer.start(link.address(), link.govern(demuxer.format));
      return demuxer;
    } catch (IOException | RuntimeException e) {
      demuxer.close();
      throw e;
    }
  }

  private void start(String url, Map<String, String> settings) throws IOException {
    AVDictionary options = Ffmpeg.dictionary(settings);
    try (BytePointer address = new BytePointer(url, StandardCharsets.UTF_8)) {
      Ffmpeg.check(avformat_open_input(format, address, null, options));
    } finally {
      av_dict_free(options);
    }
    requireSizes();
    Ffmpeg.check(avformat_find_stream_info(format, (PointerPointer<?>) null));
    requireSizes();
    video = av_find_best_stream(format, AVMEDIA_TYPE_VIDEO, -1, -1, (PointerPointer<?>) null, 0);
    BadInputException.require(
        video >= 0 && (stream().disposition() & AV_DISPOSITION_ATTACHED_PIC) == 0,
        "cannot read %s: it holds no video",
        name);
  }

  private void requireSizes() {
    for (int i = 0; i < format.nb_streams(); i++) {
      AVCodecParameters codec = format.streams(i).codecpar();
      Limits.requireSize(name, codec.width(), codec.height());
    }
  }

  private static void requireContent(Path path) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
      BadInputException.require(
          attributes.isRegularFile(), "cannot read %s: it is not an ordinary file", path);
      BadInputException.require(attributes.size() > 0, "cannot read %s: it is empty", path);
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  /** Why FFmpeg refused a file: its own word is nearly always "invalid data". */
  private static String diagnosis(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      String head = new String(in.readNBytes(512), StandardCharsets.ISO_8859_1);
      if (head.startsWith("ftyp", 4)) {
        return "its index is missing or damaged, as when a recording or a copy is cut off";
      }
      return Stream.of("#EXTM3U", "ffconcat", "<MPD", "v=0").anyMatch(head::contains)
          ? "it is a playlist, and those are not followed; give the video file itself"
          : "it is not a video or an image, or its start is damaged";
    } catch (IOException e) {
      throw BadInputException.unreadable(path, e);
    }
  }

  String name() {
    return name;
  }

  AVStream stream() {
    return format.streams(video);
  }

  /** The packet that {@link #next} read last. */
  AVPacket packet() {
    return packet;
  }

  /** Reads the video's next packet, past any damage; false at the end. */
  boolean next() {
    for (int errors = 0; errors < ERRORS_IN_A_ROW; ) {
      av_packet_unref(packet);
      int result = av_read_frame(format, packet);
      if (result >= 0 && packet.stream_index() == video && packet.size() > 0) {
        damaged |= (packet.flags() & AV_PKT_FLAG_CORRUPT) != 0;
        return true;
      } else if (result == AVERROR_EOF) {
        return false;
      } else if (result < 0) {
        damaged = true;
        errors = result == AVERROR_INVALIDDATA ? errors + 1 : ERRORS_IN_A_ROW;
      }
    }
    return false;
  }

  /** Whether anything read so far was broken or incomplete. */
  boolean sawDamage() {
    return damaged;
  }

  /** Whether the container has a table of its packets, so that a seek lands on a whole one. */
  boolean seeksExactly() {
    return format.iformat().name().getString().matches("(mov|matroska),.*");
  }

  /** Moves to a key frame at or before the time, which is in the stream's own units. */
  boolean seek(long time) {
    return av_seek_frame(format, video, time, AVSEEK_FLAG_BACKWARD) >= 0;
  }

  /** The video's length in seconds by its header, or 0 where the header does not say. */
  double promisedSeconds() {
    if (format.duration_estimation_method() != AVFMT_DURATION_FROM_STREAM) {
      return 0;
    }
    if (stream().duration() > 0) {
      return stream().duration() * av_q2d(stream().time_base());
    }
    return format.nb_streams() == 1 ? Math.max(0, format.duration() / (double) AV_TIME_BASE) : 0;
  }

  /** Whether the length is known beforehand, as a recording's is and a camera's is not. */
  boolean hasEnd() {
    return format.duration() > 0;
  }

  /** Whether the times of packets come from their source, and are not made up by FFmpeg. */
  boolean hasTimes() {
    return (format.iformat().flags() & AVFMT_NOTIMESTAMPS) == 0;
  }

  /** The nominal rate, or the average where frames come unevenly. */
  double frameRate() {
    double nominal = av_q2d(av_guess_frame_rate(format, stream(), null));
    double average = av_q2d(stream().avg_frame_rate());
    double rate = average > 0 && !(Math.abs(nominal / average - 1) < 0.02) ? average : nominal;
    return rate > 0 && rate <= 1000 ? rate : Recording.DEFAULT_FRAME_RATE;
  }

  /** A pixel's width over its height; the container's word overrides the codec's. */
  double pixelAspect(AVFrame frame) {
    double aspect = av_q2d(av_guess_sample_aspect_ratio(format, stream(), frame));
    return aspect > 0 ? aspect : 1;
  }

  @Override
  public void close() {
    av_packet_free(packet);
    avformat_close_input(format);
    avio_closep(file);
  }
}
