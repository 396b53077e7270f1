package dev.hoodwink.study;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.support.Progress;
import java.util.HashMap;
import java.util.Map;

/** The models of a study, each opened once. Any thread may use them. */
public final class Models implements AutoCloseable {
  private final Map<Model, Detector> open = new HashMap<>();

  synchronized Detector get(Model model, Site site, Progress progress) {
    return open.computeIfAbsent(model, first -> model.open(site, progress));
  }

  @Override
  public synchronized void close() {
    open.values().forEach(Detector::close);
    open.clear();
  }
}
