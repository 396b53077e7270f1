package dev.hoodwink.cli;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.List;

/** Several detectors that are closed together. */
final class OpenModels implements AutoCloseable {
  private final List<Detector> open = new ArrayList<>();
  private final DetectorFlags flags;
  private final Progress progress;

  OpenModels(DetectorFlags flags, Progress progress) {
    this.flags = flags;
    this.progress = progress;
  }

  List<Detector> open(List<String> models) {
    int first = open.size();
    models.forEach(model -> open.add(flags.open(model, progress)));
    return List.copyOf(open.subList(first, open.size()));
  }

  @Override
  public void close() {
    open.forEach(Detector::close);
  }
}
