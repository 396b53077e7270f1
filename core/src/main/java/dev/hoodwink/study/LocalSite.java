package dev.hoodwink.study;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.support.AtomicFile;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Destination;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Remarked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** A study on this machine: one run at a time, each on all cores. */
public final class LocalSite implements Site {
  private final Path file;
  private final Path out;
  private final Progress progress;
  private final Models models = new Models();
  private final Map<String, Footage> videos = new HashMap<>();

  /**
   * Changes nothing yet.
   *
   * @throws BadInputException if the output folder cannot be written
   */
  public LocalSite(String file, String out, Progress progress) {
    this.file = Path.of(file);
    this.out = Path.of(out);
    this.progress = progress;
    destination(List.of(StudyResults.PAGE, StudyResults.JSON));
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public Path studyFile() {
    return file;
  }

  @Override
  public Path input(String path) {
    return file.resolveSibling(path);
  }

  @Override
  public Path model(String path) {
    return input(path);
  }

  @Override
  public Optional<Path> stored(String name) {
    return Optional.of(out.resolve(name)).filter(Files::exists);
  }

  @Override
  public void store(String name, Consumer<Path> writer) {
    writer.accept(out.resolve(name));
  }

  @Override
  public void publish(Map<String, byte[]> files) {
    destination(files.keySet())
        .write(
            () -> files.forEach((name, content) -> AtomicFile.write(out.resolve(name), content)));
  }

  @Override
  public String locate(String name) {
    return out.resolve(name).toString();
  }

  @Override
  public List<String> perform(List<String> tasks) {
    List<String> replies = new ArrayList<>();
    for (String task : tasks) {
      String count = (replies.size() + 1) + " of " + tasks.size();
      replies.add(new Worker(this, videos, new Remarked(progress, count)).perform(task));
    }
    return replies;
  }

  @Override
  public Models models() {
    return models;
  }

  @Override
  public void close() {
    models.close();
  }

  private Destination destination(Collection<String> names) {
    return Destination.of(names.stream().map(out::resolve).toList(), List.of(file), progress);
  }
}
