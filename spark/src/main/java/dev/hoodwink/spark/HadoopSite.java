package dev.hoodwink.spark;

import dev.hoodwink.detector.Detectors;
import dev.hoodwink.study.Models;
import dev.hoodwink.study.Site;
import dev.hoodwink.study.Worker;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Progress;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A study whose files are on any Hadoop file system, and whose tasks this process performs. */
class HadoopSite implements Site {
  private final Mirror mirror;
  private final Path file;
  private final Path out;
  private final Models models;
  private final Progress progress;

  HadoopSite(Configuration hadoop, String file, String out, Models models, Progress progress) {
    this.mirror = new Mirror(hadoop);
    this.file = mirror.qualified(null, file);
    this.out = mirror.qualified(null, out);
    this.models = models;
    this.progress = progress;
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public java.nio.file.Path studyFile() {
    return mirror.fetch(file);
  }

  @Override
  public java.nio.file.Path input(String path) {
    return mirror.fetch(mirror.qualified(file.getParent(), path));
  }

  @Override
  public java.nio.file.Path model(String path) {
    return mirror.fetchWith(mirror.qualified(file.getParent(), path), Detectors::files);
  }

  @Override
  public Optional<java.nio.file.Path> stored(String name) {
    return Optional.of(mirror.fetch(new Path(out, name))).filter(Files::exists);
  }

  @Override
  public void store(String name, Consumer<java.nio.file.Path> writer) {
    mirror.put(new Path(out, name), writer);
  }

  @Override
  public void publish(Map<String, byte[]> files) {
    int number = 1;
    while (isTaken(files.keySet(), number)) {
      number++;
    }
    for (Map.Entry<String, byte[]> entry : files.entrySet()) {
      Path place = new Path(out, entry.getKey());
      if (mirror.exists(place)) {
        mirror.move(place, earlier(entry.getKey(), number));
      }
      store(entry.getKey(), path -> AtomicFile.write(path, entry.getValue()));
    }
  }

  @Override
  public String locate(String name) {
    return new Path(out, name).toString();
  }

  @Override
  public List<String> perform(List<String> tasks) {
    return tasks.stream()
        .map(new Worker(this, progress)::perform)
        .map(mirror::namingOriginals)
        .toList();
  }

  @Override
  public Models models() {
    return models;
  }

  @Override
  public void close() {
    mirror.close();
  }

  final String out() {
    return out.toString();
  }

  private boolean isTaken(Set<String> names, int number) {
    return names.stream().anyMatch(name -> mirror.exists(earlier(name, number)));
  }

  private Path earlier(String name, int number) {
    return new Path(out, Destination.earlierName(name, number));
  }
}
