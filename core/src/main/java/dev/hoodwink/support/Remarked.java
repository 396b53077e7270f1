package dev.hoodwink.support;

/** Progress whose stages say which of many passes they belong to. */
public record Remarked(Progress progress, String remark) implements Progress {
  @Override
  public Stage begin(String what, long total) {
    return progress.begin(what + " (" + remark + ")", total);
  }

  @Override
  public void note(String message) {
    progress.note(message);
  }
}
