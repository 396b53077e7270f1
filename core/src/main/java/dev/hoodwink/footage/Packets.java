package dev.hoodwink.footage;

import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_DATA_NEW_EXTRADATA;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_DISCARD;
import static org.bytedeco.ffmpeg.global.avcodec.AV_PKT_FLAG_KEY;
import static org.bytedeco.ffmpeg.global.avutil.AV_NOPTS_VALUE;
import static org.bytedeco.ffmpeg.global.avutil.av_q2d;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;

/** What one pass over a video's packets reveals without decoding. They are numbered from 0. */
final class Packets {
  /** Headers round lengths, and edit lists trim them. */
  private static final double SLACK_SECONDS = 0.5;

  private final BitSet keys = new BitSet();
  private final BitSet hidden = new BitSet();
  private long[] times = new long[1024];
  private long[] offsets = new long[times.length];
  private int count;
  private boolean settingsChange;
  private boolean offsetsAscend = true;

  /** Reads to the end of the file, and tells of any damage met. */
  Packets(Demuxer demuxer, Notes notes) {
    long start = Long.MAX_VALUE;
    long end = Long.MIN_VALUE;
    while (demuxer.next()) {
      Limits.requireFrames(demuxer.name(), count + 1L);
      AVPacket packet = demuxer.packet();
      add(packet);
      long time = packet.pts() == AV_NOPTS_VALUE ? packet.dts() : packet.pts();
      if (time != AV_NOPTS_VALUE) {
        start = Math.min(start, time);
        end = Math.max(end, time + packet.duration());
      }
    }
    double unit = av_q2d(demuxer.stream().time_base());
    double seconds = ((double) end - Math.min(0, start)) * unit;
    if (end >= start && seconds + SLACK_SECONDS < demuxer.promisedSeconds()) {
      notes.tell(
          "is cut off after %.1f of its %.1f seconds: the frames up to there are used",
          seconds, demuxer.promisedSeconds());
    } else if (demuxer.sawDamage()) {
      notes.tell("is damaged or cut off: the frames that can be read are used");
    }
  }

  private void add(AVPacket packet) {
    if (count == times.length) {
      times = Arrays.copyOf(times, 2 * count);
      offsets = Arrays.copyOf(offsets, 2 * count);
    }
    times[count] = packet.pts();
    offsets[count] = packet.pos();
    offsetsAscend &= count == 0 || offsets[count] > offsets[count - 1];
    keys.set(count, (packet.flags() & AV_PKT_FLAG_KEY) != 0);
    hidden.set(count, (packet.flags() & AV_PKT_FLAG_DISCARD) != 0);
    for (int i = 0; i < packet.side_data_elems(); i++) {
      settingsChange |=
          count > 0 && packet.side_data().getPointer(i).type() == AV_PKT_DATA_NEW_EXTRADATA;
    }
    count++;
  }

  int count() {
    return count;
  }

  /** Whether every packet says when it is shown. */
  boolean areTimed() {
    return Arrays.stream(times, 0, count).noneMatch(time -> time == AV_NOPTS_VALUE);
  }

  /**
   * The packets that should each give a frame, in the order shown. Times are compared only between
   * key frames, since they start again where recordings were joined.
   */
  int[] expectedFrames() {
    Comparator<Integer> order =
        areTimed() ? Comparator.comparingLong(this::time) : Comparator.naturalOrder();
    IntStream.Builder shown = IntStream.builder();
    int first = keys.nextSetBit(0);
    for (int key = first; key >= 0; key = keys.nextSetBit(key + 1)) {
      int next = keys.nextSetBit(key + 1);
      // What is shown before the first key frame refers to pictures that the file lacks.
      boolean opening = key == first;
      IntStream.range(key, next < 0 ? count : next)
          .filter(packet -> !hidden.get(packet))
          .boxed()
          .filter(packet -> !opening || order.compare(packet, first) >= 0)
          .sorted(order)
          .forEach(shown::add);
    }
    return shown.build().toArray();
  }

  /** Whether decoding may start at this packet, with nothing before it read. */
  boolean isEntry(int packet) {
    return keys.get(packet) && !settingsChange;
  }

  long time(int packet) {
    return times[packet];
  }

  /** The bytes from one packet to a later one, or 0 if packets are not known by their places. */
  long bytesBetween(int from, int to) {
    return offsetsAscend ? offsets[to] - offsets[from] : 0;
  }

  /** The packet at this place in the file, or a negative number. */
  int at(long offset) {
    return Arrays.binarySearch(offsets, 0, count, offset);
  }
}
