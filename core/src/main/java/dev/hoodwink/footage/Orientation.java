package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avutil.AV_FRAME_DATA_DISPLAYMATRIX;
import static org.bytedeco.ffmpeg.global.avutil.av_frame_get_side_data;

import dev.hoodwink.geometry.Size;
import org.bytedeco.ffmpeg.avutil.AVFrame;
import org.bytedeco.ffmpeg.avutil.AVFrameSideData;
import org.bytedeco.javacpp.IntPointer;

/** One of the eight ways to turn and mirror a picture: first transposed, then flipped. */
record Orientation(boolean transposed, boolean flippedAcross, boolean flippedDown) {
  static final Orientation UPRIGHT = new Orientation(false, false, false);

  /** Reads the display matrix, which stands for a phone's rotation and for EXIF alike. */
  static Orientation of(AVFrame frame, Orientation otherwise) {
    AVFrameSideData side = av_frame_get_side_data(frame, AV_FRAME_DATA_DISPLAYMATRIX);
    int[] m = new int[9];
    if (side == null || side.size() < (long) Integer.BYTES * m.length) {
      return otherwise;
    }
    new IntPointer(side.data()).get(m);
    return Math.abs(m[1]) > Math.abs(m[0])
        ? new Orientation(true, m[3] < 0, m[1] < 0)
        : new Orientation(false, m[0] < 0, m[4] < 0);
  }

  /** The size after turning, or equally the size before it. */
  Size apply(Size size) {
    return transposed ? new Size(/* width= */ size.height(), /* height= */ size.width()) : size;
  }

  Image apply(Image stored) {
    if (equals(UPRIGHT)) {
      return stored;
    }
    Image upright = Image.filled(apply(stored.size()), 0);
    byte[] from = stored.rgb();
    byte[] to = upright.rgb();
    int firstColumn = flippedAcross ? upright.width() - 1 : 0;
    int step = (flippedAcross ? -3 : 3) * (transposed ? stored.width() : 1);
    for (int y = 0; y < upright.height(); y++) {
      int row = flippedDown ? upright.height() - 1 - y : y;
      int source = transposed ? stored.offset(row, firstColumn) : stored.offset(firstColumn, row);
      for (int i = upright.offset(0, y); i < upright.offset(0, y + 1); i += 3, source += step) {
        to[i] = from[source];
        to[i + 1] = from[source + 1];
        to[i + 2] = from[source + 2];
      }
    }
    return upright;
  }
}
