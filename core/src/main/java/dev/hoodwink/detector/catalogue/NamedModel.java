package dev.hoodwink.detector.catalogue;

import java.util.List;

/**
 * A published model.
 *
 * @param licence its makers' terms, which are not Hoodwink's
 * @param files the one to open, then any that it needs beside it
 */
public record NamedModel(String name, String description, String licence, List<Download> files) {
  /** The size of the whole download. */
  public long bytes() {
    return files.stream().mapToLong(Download::bytes).sum();
  }
}
