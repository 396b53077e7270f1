package dev.hoodwink.detector;

import dev.hoodwink.footage.Frame;
import java.util.List;

/** A frame and what a detector saw in it. */
public record Detected(Frame frame, List<Detection> detections) {}
