package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avutil.AVCOL_PRI_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_SPC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AVCOL_TRC_UNSPECIFIED;
import static org.bytedeco.ffmpeg.global.avutil.AV_PIX_FMT_RGB24;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_alloc;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_free;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_buffer;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_unref;
import static org.bytedeco.ffmpeg.global.swscale.SWS_ACCURATE_RND;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BICUBIC;
import static org.bytedeco.ffmpeg.global.swscale.SWS_BILINEAR;
import static org.bytedeco.ffmpeg.global.swscale.SWS_FULL_CHR_H_INT;
import static org.bytedeco.ffmpeg.global.swscale.sws_alloc_context;
import static org.bytedeco.ffmpeg.global.swscale.sws_freeContext;
import static org.bytedeco.ffmpeg.global.swscale.sws_scale_frame;
import static org.bytedeco.ffmpeg.global.swscale.sws_test_colorspace;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import java.io.IOException;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.swscale.SwsContext;
import org.bytedeco.javacpp.BytePointer;

/** Turns decoded pictures into upright RGB images with square pixels. */
final class Converter implements AutoCloseable {
  private final SwsContext scaler = sws_alloc_context();
  private final AVFrame rgb = av_frame_alloc();

  private final Orientation usual;

  private Converter(int flags, Orientation usual) {
    this.usual = usual;
    scaler.flags(flags);
  }

  /**
   * Converts as the ffmpeg program and OpenCV's video reader do.
   *
   * @param first the first frame's orientation, which some codecs state only there
   */
  static Converter forVideo(Orientation first) {
    return new Converter(SWS_BICUBIC, first);
  }

  /** Interpolates colour as libjpeg does, and so as OpenCV's and Pillow's image readers. */
  static Converter forStills() {
    return new Converter(SWS_BILINEAR | SWS_FULL_CHR_H_INT | SWS_ACCURATE_RND, Orientation.UPRIGHT);
  }

  /** The size at which the decoder's picture is meant to be seen. */
  static Size shownSize(Decoder decoder) {
    return shownSize(decoder, decoder.orientation());
  }

  private static Size shownSize(Decoder decoder, Orientation orientation) {
    AVFrame frame = decoder.frame();
    double aspect = decoder.demuxer().pixelAspect(frame);
    long width =
        aspect == 1 ? frame.width() : 2 * Math.max(1, Math.round(frame.width() * aspect / 2));
    Limits.requireSize(decoder.demuxer().name(), width, frame.height());
    return orientation.apply(new Size((int) width, frame.height()));
  }

  /** The decoder's picture at the given size. One of another shape is fitted between black bars. */
  Image convert(Decoder decoder, Size size, Notes notes) {
    Size shown = shownSize(decoder, Orientation.of(decoder.frame(), usual));
    if (shown.equals(size)) {
      return convert(decoder, size);
    }
    notes.tell("changes size: all frames are scaled to fit the first one's %s", size);
    double scale =
        Math.min((double) size.width() / shown.width(), (double) size.height() / shown.height());
    Size fitted =
        new Size(
            (int) Math.max(1, Math.round(scale * shown.width())),
            (int) Math.max(1, Math.round(scale * shown.height())));
    Image image = Image.filled(size, 0);
    image.draw(
        convert(decoder, fitted),
        (size.width() - fitted.width()) / 2,
        (size.height() - fitted.height()) / 2);
    return image;
  }

  /** The decoder's picture, stretched to the given size. */
  Image convert(Decoder decoder, Size size) {
    AVFrame frame = decoder.frame();
    Orientation orientation = Orientation.of(frame, usual);
    Image stored;
    try {
      stored = toRgb(frame, orientation.apply(size));
    } catch (IOException e) {
      throw new BadInputException(
          "cannot convert the colours of " + decoder.demuxer().name() + ": " + e.getMessage(), e);
    }
    if ((frame.flags() & AVFrame.AV_FRAME_FLAG_INTERLACED) != 0) {
      Combing.remove(stored, (frame.flags() & AVFrame.AV_FRAME_FLAG_TOP_FIELD_FIRST) != 0);
    }
    return orientation.apply(stored);
  }

  private Image toRgb(AVFrame frame, Size size) throws IOException {
    if (rgb.width() != size.width() || rgb.height() != size.height()) {
      av_frame_unref(rgb);
      rgb.format(AV_PIX_FMT_RGB24).width(size.width()).height(size.height());
      Ffmpeg.check(av_frame_get_buffer(rgb, 0));
    }
    // Cameras write all sorts of things into these tags, and the scaler refuses unknown ones.
    frame.color_primaries(AVCOL_PRI_UNSPECIFIED).color_trc(AVCOL_TRC_UNSPECIFIED);
    if (sws_test_colorspace(frame.colorspace(), 0) == 0) {
      frame.colorspace(AVCOL_SPC_UNSPECIFIED);
    }
    rgb.flags(frame.flags());
    Ffmpeg.check(sws_scale_frame(scaler, rgb, frame));

    int line = 3 * size.width();
    byte[] pixels = new byte[line * size.height()];
    BytePointer rows = rgb.data(0);
    long stride = rgb.linesize(0);
    for (int y = 0; y < size.height(); y++) {
      rows.position(y * stride).get(pixels, y * line, line);
    }
    return new Image(size, pixels);
  }

  @Override
  public void close() {
    av_frame_free(rgb);
    sws_freeContext(scaler);
  }
}
