package dev.hoodwink.footage;

import java.util.Arrays;

/** Which packet of a video holds which frame. */
final class VideoIndex {
  private final Packets packets;
  private final int[] packetOfFrame;
  private final int[] frameOfPacket;

  VideoIndex(Packets packets, int[] packetOfFrame) {
    this.packets = packets;
    this.packetOfFrame = packetOfFrame;
    frameOfPacket = new int[packets.count()];
    Arrays.fill(frameOfPacket, -1);
    for (int frame = 0; frame < packetOfFrame.length; frame++) {
      frameOfPacket[packetOfFrame[frame]] = frame;
    }
  }

  Packets packets() {
    return packets;
  }

  int frameCount() {
    return packetOfFrame.length;
  }

  /** The frame that a packet holds, or -1 if it holds none. */
  int frameOf(int packet) {
    return packet >= 0 && packet < frameOfPacket.length ? frameOfPacket[packet] : -1;
  }

  /**
   * The last packet past a given one from which decoding reaches the frame, or -1. A frame stored
   * after a key frame but shown before it depends on the group before.
   */
  int entryFor(int frame, int past) {
    for (int packet = packetOfFrame[frame]; packet > past; packet--) {
      if (packets.isEntry(packet) && frameOf(packet) >= 0 && frameOf(packet) <= frame) {
        return packet;
      }
    }
    return -1;
  }
}
