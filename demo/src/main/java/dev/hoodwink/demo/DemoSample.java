package dev.hoodwink.demo;

import dev.hoodwink.footage.VideoWriter;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.Parallel;
import dev.hoodwink.support.Resources;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** The demo's synthetic clip and its detector, as files that any command takes. */
public record DemoSample(Path video, Path model) {
  public static final int FRAMES = 320;
  public static final double FRAME_RATE = 12.5;

  private static final long SEED = 2;
  private static final double HEAVY_SHARE = 0.2;
  private static final String MODEL = "demo-detector.onnx";

  /** The scene that the clip shows: frame n is at n / {@link #FRAME_RATE} seconds. */
  public static RoadScene scene() {
    return new RoadScene(SEED, FRAMES / FRAME_RATE, HEAVY_SHARE);
  }

  /** Renders the clip into the folder, and puts the detector beside it. */
  public static DemoSample writeTo(Path folder) {
    return writeTo(folder, FRAMES);
  }

  /** As {@link #writeTo(Path)}, with only the clip's first frames. */
  public static DemoSample writeTo(Path folder, int frames) {
    Path video = folder.resolve("demo-road.mp4");
    RoadScene scene = scene();
    VideoWriter.write(
        video,
        FRAME_RATE,
        Parallel.map(
            IntStream.range(0, frames).boxed(), frame -> scene.render(frame / FRAME_RATE)));
    return new DemoSample(video, writeModelTo(folder));
  }

  /** The detector alone, which suits any {@link RoadScene}. */
  public static Path writeModelTo(Path folder) {
    Path model = folder.resolve(MODEL);
    AtomicFile.write(model, Resources.bytes(DemoSample.class, MODEL));
    return model;
  }
}
