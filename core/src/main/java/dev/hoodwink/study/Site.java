package dev.hoodwink.study;

import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Where a study's files lie and its work is done: this machine, or a cluster. */
public interface Site extends AutoCloseable {
  /** Opens a site for a study file and an output folder, as the user typed them. */
  interface Opener {
    Site open(String file, String out, Progress progress);
  }

  /** The study file's name, for messages. */
  String name();

  /** The study file, or a copy of it on this machine. */
  Path studyFile();

  /**
   * A file or folder that the study file names, or a copy of it on this machine. The result does
   * not exist if the original does not.
   */
  Path input(String path);

  /** As {@link #input}, with the other files of a model that has several beside it. */
  Path model(String path);

  /** The file of this name in the output folder, or a copy of it on this machine. */
  Optional<Path> stored(String name);

  /** Stores, whole or not at all, what the writer puts at the path that it is given. */
  void store(String name, Consumer<Path> writer);

  /** Writes these files into the output folder, and sets aside earlier ones that differ. */
  void publish(Map<String, byte[]> files);

  /** Where a file in the output folder is, for messages. */
  String locate(String name);

  /** Has a {@link Worker} perform each task, and returns the replies in the same order. */
  List<String> perform(List<String> tasks);

  /** The models that this process has open. */
  Models models();

  @Override
  void close();
}
