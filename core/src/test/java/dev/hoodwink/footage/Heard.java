package dev.hoodwink.footage;

import dev.hoodwink.support.Progress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Remembers the notes that it is told. */
final class Heard implements Progress {
  final List<String> notes = new CopyOnWriteArrayList<>();

  @Override
  public void note(String message) {
    notes.add(message);
  }
}
