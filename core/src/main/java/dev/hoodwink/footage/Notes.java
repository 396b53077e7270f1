package dev.hoodwink.footage;

import dev.hoodwink.support.Progress;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the user each thing about a recording once, however often it is read. */
final class Notes {
  private final String subject;
  private final Progress progress;
  private final Set<String> told = ConcurrentHashMap.newKeySet();

  Notes(String subject, Progress progress) {
    this.subject = subject;
    this.progress = progress;
  }

  /** Completes a sentence about the recording, unless one of this format has been told. */
  @SuppressWarnings("AnnotateFormatMethod")
  void tell(String format, Object... arguments) {
    if (told.add(format)) {
      progress.note(subject + " " + String.format(Locale.ROOT, format, arguments));
    }
  }
}
