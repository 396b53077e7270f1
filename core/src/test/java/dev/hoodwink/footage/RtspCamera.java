package dev.hoodwink.footage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;

/** The least of an RTSP camera: it plays a raw H.264 stream at 25 frames a second, over TCP. */
final class RtspCamera {
  private static final String DESCRIPTION =
      "v=0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:track1\r\n";
  private static final int TICKS_A_FRAME = 90_000 / 25;

  private final String[] units;
  private final int firstFrame;

  RtspCamera(byte[] h264, int firstFrame) {
    units = new String(h264, StandardCharsets.ISO_8859_1).split("\0{2,3}\1");
    this.firstFrame = firstFrame;
  }

  void serve(Socket socket) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    OutputStream out = socket.getOutputStream();
    for (String request = ""; !request.startsWith("PLAY"); ) {
      request = in.lines().takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
      String body = request.startsWith("DESCRIBE") ? DESCRIPTION : "";
      String reply =
          String.join(
              "\r\n",
              "RTSP/1.0 200 OK",
              request.lines().filter(line -> line.startsWith("CSeq")).findFirst().orElseThrow(),
              "Session: 1",
              "Transport: RTP/AVP/TCP;unicast;interleaved=0-1",
              "Content-Length: " + body.length(),
              "",
              body);
      out.write(reply.getBytes(UTF_8));
    }
    play(out);
  }

  private void play(OutputStream out) throws IOException {
    int frame = 0;
    for (int i = 1; i < units.length; i++) {
      byte[] unit = units[i].getBytes(StandardCharsets.ISO_8859_1);
      boolean picture = (unit[0] & 0x1f) <= 5;
      if (frame >= firstFrame) {
        ByteBuffer packet = ByteBuffer.allocate(16 + unit.length);
        packet.put((byte) '$').put((byte) 0).putShort((short) (12 + unit.length));
        packet.put((byte) 0x80).put((byte) (picture ? 0x80 | 96 : 96)).putShort((short) i);
        out.write(packet.putInt(frame * TICKS_A_FRAME).putInt(1).put(unit).array());
      }
      frame += picture ? 1 : 0;
    }
  }
}
