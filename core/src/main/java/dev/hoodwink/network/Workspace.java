package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Pointer;

/**
 * The memory of one open pass: an arena for the way forward, and one for the way back. Each grows
 * to hold the largest tape that it has met, so memory does not add up over the shapes of a run.
 */
final class Workspace implements AutoCloseable {
  private static final class Arena {
    private final Dnnl owner = new Dnnl();
    private Pointer start = new Pointer();
    private long bytes;
  }

  private final Arena forward = new Arena();
  private final Arena backward = new Arena();

  /** Owns what ties the tapes to the arenas' addresses. */
  private final Dnnl bindings = new Dnnl();

  private final Map<Tape, Runnable> replays = new HashMap<>();
  private List<Rect> wanted = List.of();

  /** Comes before any use of the tape. What the arena of its direction held may be lost. */
  void makeRoom(Tape tape) {
    Arena arena = arena(tape);
    if (arena.bytes < tape.arenaBytes()) {
      replays.clear();
      bindings.close();
      arena.owner.close();
      arena.bytes = 0; // If memory runs out now, the next pass must not use what was freed.
      arena.start = arena.owner.allocate(tape.arenaBytes());
      arena.bytes = tape.arenaBytes();
    }
  }

  void run(Tape tape) {
    replays.computeIfAbsent(tape, _ -> tape.bind(this, bindings)).run();
  }

  /** Sets the pixels of each picture whose gradient the next way back is for. */
  void want(List<Rect> pixels) {
    wanted = pixels;
  }

  Rect wanted(int picture) {
    return wanted.get(picture);
  }

  ByteBuffer bytes(View dense) {
    return new BytePointer(at(dense))
        .capacity(dense.count() * View.bytes(dense.type()))
        .asByteBuffer();
  }

  FloatBuffer floats(View dense) {
    return bytes(dense).asFloatBuffer();
  }

  Pointer at(Tape.Block block, long offsetBytes) {
    return arena(block.tape()).start.getPointer(block.start() + offsetBytes);
  }

  Pointer at(View view) {
    return at(view.block(), view.offset() * View.bytes(view.type()));
  }

  @Override
  public void close() {
    bindings.close();
    forward.owner.close();
    backward.owner.close();
  }

  private Arena arena(Tape tape) {
    return switch (tape.direction()) {
      case FORWARD -> forward;
      case BACKWARD -> backward;
    };
  }
}
