package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avcodec.AV_CODEC_FLAG_GLOBAL_HEADER;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_alloc;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_free;
import static org.bytedeco.ffmpeg.global.avcodec.av_packet_rescale_ts;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_alloc_context3;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_find_encoder_by_name;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_free_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_open2;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_parameters_from_context;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_receive_packet;
import static org.bytedeco.ffmpeg.global.avcodec.avcodec_send_frame;
import static org.bytedeco.ffmpeg.global.avformat.AVFMT_GLOBALHEADER;
import static org.bytedeco.ffmpeg.global.avformat.AVIO_FLAG_WRITE;
import static org.bytedeco.ffmpeg.global.avformat.av_interleaved_write_frame;
import static org.bytedeco.ffmpeg.global.avformat.av_write_trailer;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_output_context2;
import static org.bytedeco.ffmpeg.global.avformat.avformat_free_context;
import static org.bytedeco.ffmpeg.global.avformat.avformat_new_stream;
import static org.bytedeco.ffmpeg.global.avformat.avformat_write_header;
import static org.bytedeco.ffmpeg.global.avformat.avio_closep;
import static org.bytedeco.ffmpeg.global.avformat.avio_open;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_RANGE_MPEG;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_SMPTE170M;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EAGAIN;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EOF;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_YUV420P;
import static org.bytedeco.ffmpeg.global.avutil.av_d2q;
import static org.bytedeco.ffmpeg.global.avutil.av_dict_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_make_writable;
import static org.bytedeco.ffmpeg.global.avutil.av_inv_q;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;

import dev.hoodwink.geometry.Size;
import java.io.IOException;
import java.nio.file.Path;
import org.bytedeco.ffmpeg.avcodec.AVCodecContext;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVIOContext;
import org.bytedeco.ffmpeg.avformat.AVStream;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVRational;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;
import org.jspecify.annotations.Nullable;

/** One video file being written: start, add each image, finish. */
final class Encoder implements AutoCloseable {
  /** Short, since OpenH264 leaves specks behind moving things until the next key frame. */
  private static final double KEY_FRAME_SECONDS = 0.5;

  /** Large enough for 30000/1001 and its kin. */
  private static final int RATE_TERMS = 65_535;

  private static final int SLICE_ROWS = 360;
  private static final int MOST_SLICES = 4;

  static {
    Ffmpeg.silence();
  }

  private final VideoFormat kind;
  private final Size size;
  private final AVCodecContext codec;
  private final AVFormatContext format = new AVFormatContext(null);
  private final AVIOContext file = new AVIOContext(null);
  private final AVFrame rgb = av_frame_alloc();
  private final AVFrame yuv = av_frame_alloc();
  private final AVPacket packet = av_packet_alloc();
  private final SwsContext scaler = sws_alloc_context().flags(SWS_BICUBIC | SWS_ACCURATE_RND);
  private long frames;

  Encoder(VideoFormat kind, Size size) {
    this.kind = kind;
    this.size = size;
    codec = avcodec_alloc_context3(avcodec_find_encoder_by_name(kind.encoder()));
  }

  void start(Path path, double frameRate) throws IOException {
    int width = size.width() + size.width() % 2;
    int height = size.height() + size.height() % 2;
    Ffmpeg.check(av_frame_get_buffer(rgb.format(AV_PIX_FMT_RGB24).width(width).height(height), 0));
    // BT.601 is what readers assume that ignore the tag, so all of them get the right colours.
    yuv.colorspace(AVCOL_SPC_SMPTE170M).color_range(AVCOL_RANGE_MPEG);
    Ffmpeg.check(
        av_frame_get_buffer(yuv.format(AV_PIX_FMT_YUV420P).width(width).height(height), 0));
    Ffmpeg.check(avformat_alloc_output_context2(format, null, kind.container(), null));
    format.flags(format.flags() | AVFormatContext.AVFMT_FLAG_BITEXACT);
    openCodec(frameRate);

    AVStream stream = avformat_new_stream(format, null);
    stream.time_base(codec.time_base()).avg_frame_rate(codec.framerate());
    Ffmpeg.check(avcodec_parameters_from_context(stream.codecpar(), codec));
    try (BytePointer url = Ffmpeg.url(path)) {
      Ffmpeg.check(avio_open(file, url, AVIO_FLAG_WRITE));
    }
    Ffmpeg.check(avformat_write_header(format.pb(file), (AVDictionary) null));
  }

  private void openCodec(double frameRate) throws IOException {
    AVRational rate = av_d2q(frameRate, RATE_TERMS);
    codec.width(yuv.width()).height(yuv.height()).pix_fmt(yuv.format());
    codec.colorspace(yuv.colorspace()).color_range(yuv.color_range());
    codec.framerate(rate).time_base(av_inv_q(rate));
    // Each slice takes a thread. Their number goes by the frame, so the file is the same anywhere.
    codec
        .slices(Math.clamp(size.height() / SLICE_ROWS, 1, MOST_SLICES))
        .thread_count(Decoder.THREADS);
    codec.gop_size((int) Math.ceil(KEY_FRAME_SECONDS * frameRate));
    if ((format.oformat().flags() & AVFMT_GLOBALHEADER) != 0) {
      codec.flags(codec.flags() | AV_CODEC_FLAG_GLOBAL_HEADER);
    }
    AVDictionary settings = Ffmpeg.dictionary(kind.settings());
    try {
      Ffmpeg.check(avcodec_open2(codec, null, settings));
    } finally {
      av_dict_free(settings);
    }
  }

  void add(Image image) throws IOException {
    if (!image.size().equals(size)) {
      throw new IllegalArgumentException("a " + image.size() + " frame in a " + size + " video");
    }
    BytePointer rows = rgb.data(0);
    long stride = rgb.linesize(0);
    int line = 3 * size.width();
    for (int y = 0; y < rgb.height(); y++) {
      int start = image.offset(0, Math.min(y, size.height() - 1));
      rows.position(y * stride).put(image.rgb(), start, line);
      if (size.width() % 2 == 1) {
        rows.position(y * stride + line).put(image.rgb(), start + line - 3, 3);
      }
    }
    Ffmpeg.check(av_frame_make_writable(yuv));
    Ffmpeg.check(sws_scale_frame(scaler, yuv, rgb));
    encode(yuv.pts(frames++));
  }

  void finish() throws IOException {
    encode(null);
    Ffmpeg.check(av_write_trailer(format));
    Ffmpeg.check(avio_closep(file));
  }

  private void encode(@Nullable AVFrame frame) throws IOException {
    Ffmpeg.check(avcodec_send_frame(codec, frame));
    int result;
    while ((result = avcodec_receive_packet(codec, packet)) != AVERROR_EOF
        && result != AVERROR_EAGAIN()) {
      Ffmpeg.check(result);
      av_packet_rescale_ts(packet.duration(1), codec.time_base(), format.streams(0).time_base());
      Ffmpeg.check(av_interleaved_write_frame(format, packet));
    }
  }

  @Override
  public void close() {
    sws_freeContext(scaler);
    av_packet_free(packet);
    av_frame_free(yuv);
    av_frame_free(rgb);
    avcodec_free_context(codec);
    avformat_free_context(format);
    avio_closep(file);
  }
}
