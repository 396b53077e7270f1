package dev.hoodwink.footage;

import static dev.hoodwink.support.BadInputException.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.bytedeco.ffmpeg.global.avformat.av_demuxer_iterate;
import static org.bytedeco.ffmpeg.global.avformat.av_url_split;
import static org.bytedeco.ffmpeg.global.avformat.avformat_alloc_context;
import static org.bytedeco.ffmpeg.global.avutil.AVERROR_EXIT;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVFormatContext.Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer;
import org.bytedeco.ffmpeg.avformat.AVIOInterruptCB;
import org.bytedeco.ffmpeg.avformat.AVInputFormat;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** A stream's address, with the rules for how long FFmpeg may wait on it and where it may go. */
final class Link {
  static final Pattern ADDRESS = Pattern.compile("(?s)\\s*([A-Za-z][A-Za-z0-9+]+)(://.*?)\\s*");

  /** Finds none if an at sign follows the path's start, since that may be inside a password. */
  private static final Pattern SERVER =
      Pattern.compile("^\\w+://(?:[^/?#]*@)?([^/?#@]*)(?:[/?#][^@]*)?$");

  private static final List<String> SCHEMES =
      List.of("rtsp", "rtsps", "rtmp", "rtmps", "http", "https", "srt", "rtp", "udp", "tcp");

  /** These open what they name without asking {@link #SAME_SERVER}. */
  private static final Set<String> UNGOVERNED = Set.of("concat", "dash", "imf", "sdp");

  // JavaCPP has room for ten callbacks of a kind, so all links share these two, and each keeps its
  // state in native memory that FFmpeg hands back.
  private static final int DEADLINE = 0;
  private static final int STRAYED = 1;

  private static final AVIOInterruptCB.Callback_Pointer IS_OVERDUE =
      new AVIOInterruptCB.Callback_Pointer() {
        @Override
        public int call(Pointer state) {
          return isOverdue(new LongPointer(state)) ? 1 : 0;
        }
      };

  private static final Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer
      SAME_SERVER =
          new Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer() {
            private final AVFormatContext ordinary = avformat_alloc_context();

            @Override
            @SuppressWarnings("rawtypes")
            public int call(
                AVFormatContext format,
                PointerPointer io,
                BytePointer url,
                int flags,
                PointerPointer options) {
              if (server(url).equals(server(format.url()))) {
                return ordinary.io_open().call(format, io, url, flags, options);
              }
              new LongPointer(format.interrupt_callback().opaque()).put(STRAYED, 1);
              return AVERROR_EXIT;
            }
          };

  private final String address;
  private final Duration timeout;
  private final LongPointer state = new LongPointer(new long[2]);
  private boolean cut;

  Link(String typed, Duration timeout) {
    Matcher parts = ADDRESS.matcher(typed);
    String scheme = parts.matches() ? parts.group(1).toLowerCase(Locale.ROOT) : "";
    require(
        SCHEMES.contains(scheme),
        "a stream's address must start with one of %s, then ://",
        String.join(", ", SCHEMES));
    this.address = scheme + parts.group(2);
    this.timeout = timeout;
  }

  String address() {
    return address;
  }

  /** The scheme, host and port alone: cameras take passwords in the path and the query too. */
  String name() {
    Matcher parts = SERVER.matcher(address);
    return address.substring(0, address.indexOf(':'))
        + "://"
        + (parts.find() ? parts.group(1) : "...");
  }

  /**
   * Puts a context that is not yet open under the rules, and returns the options to open it with.
   */
  Map<String, String> govern(AVFormatContext format) {
    format.interrupt_callback().callback(IS_OVERDUE).opaque(state);
    format.io_open(SAME_SERVER);
    return Map.of(
        "protocol_whitelist",
        String.join(",", SCHEMES) + ",tls,crypto",
        "format_whitelist",
        governedFormats(),
        // What is read while probing is a backlog, by which a slow reader would stay behind.
        "analyzeduration",
        "1000000",
        "rtsp_flags",
        "prefer_tcp",
        "overrun_nonfatal",
        "1");
  }

  /** Gives the calls that follow the whole timeout. */
  synchronized void renew() {
    if (!cut) {
      state.put(DEADLINE, System.nanoTime() + timeout.toNanos());
    }
  }

  /** Makes the call in progress, and every later one, fail soon. */
  synchronized void cut() {
    cut = true;
    state.put(DEADLINE, System.nanoTime());
  }

  /** Why the last call failed: one of the rules, or else what FFmpeg said. */
  String explain(@Nullable String said) {
    if (state.get(STRAYED) != 0) {
      return "its playlist leads to another server, and is not followed";
    }
    return isOverdue(state)
        ? "no picture came for " + timeout.toSeconds() + " s"
        : String.valueOf(said);
  }

  private static boolean isOverdue(LongPointer state) {
    return System.nanoTime() - state.get(DEADLINE) >= 0;
  }

  /** By FFmpeg's own parser, so that no address means one server here and another there. */
  private static String server(BytePointer url) {
    byte[] host = new byte[1024];
    int[] port = new int[1];
    av_url_split(null, 0, null, 0, host, host.length, port, null, 0, url);
    return new String(host, UTF_8).toLowerCase(Locale.ROOT) + port[0];
  }

  private static String governedFormats() {
    try (PointerPointer<Pointer> position = new PointerPointer<>(1).put(0, null)) {
      return Stream.generate(() -> av_demuxer_iterate(position))
          .takeWhile(Objects::nonNull)
          .map(AVInputFormat::name)
          .map(BytePointer::getString)
          .filter(name -> !UNGOVERNED.contains(name))
          .collect(Collectors.joining(","));
    }
  }
}
