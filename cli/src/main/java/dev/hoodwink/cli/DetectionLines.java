package dev.hoodwink.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.detector.Detection;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.support.Json;
import java.util.Locale;
import java.util.stream.DoubleStream;

/** One detection as one line of output. */
final class DetectionLines {
  private DetectionLines() {}

  static ObjectNode json(int frame, Detection detection) {
    Box box = detection.box();
    ObjectNode line =
        Json.MAPPER
            .createObjectNode()
            .put("frame", frame)
            .put("label", detection.label())
            .put("score", Math.rint(1e4 * detection.score()) / 1e4);
    ArrayNode corners = line.putArray("box");
    DoubleStream.of(box.x0(), box.y0(), box.x1(), box.y1())
        .forEach(at -> corners.add(Math.rint(100 * at) / 100));
    return line;
  }

  static String text(int frame, Detection detection) {
    Box box = detection.box();
    return String.format(
        Locale.ROOT,
        "frame %-6d %-14s %.2f  %6.1f %6.1f %6.1f %6.1f",
        frame,
        Text.oneLine(detection.label()),
        detection.score(),
        box.x0(),
        box.y0(),
        box.x1(),
        box.y1());
  }
}
