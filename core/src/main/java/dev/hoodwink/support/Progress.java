package dev.hoodwink.support;

/** Hears how long work is going. The library never prints; it tells this. */
public interface Progress {
  /** Ignores everything. */
  Progress NONE = new Progress() {};

  /** Begins a stage of {@code total} units, or of unknown length if that is negative. */
  default Stage begin(String what, long total) {
    return (done, detail) -> {};
  }

  /** Something that the user should know, such as a damaged recording. */
  default void note(String message) {}

  /** One stage of the work; closing it ends it. */
  interface Stage extends AutoCloseable {
    /** Reports the units done so far, with a short remark that may be empty. */
    void update(long done, String detail);

    @Override
    default void close() {}
  }
}
