package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.bytedeco.dnnl.*;
import org.bytedeco.javacpp.Pointer;

/**
 * A recorded sequence of oneDNN kernels for one input size. All its blocks of memory lie in one
 * arena, where a block takes the place of those that are no longer read, so that a layer's input
 * and output stay in cache.
 */
final class Tape {
  static final int ALIGNMENT = 64;

  /** A backward tape also reads the blocks that its forward one has kept. */
  enum Direction {
    FORWARD,
    BACKWARD
  }

  /** Memory that is alive from its first step to its last. */
  static final class Block {
    private final Tape tape;
    private final long bytes;
    private int first;
    private int last;
    private long start = -1;

    private Block(Tape tape, long bytes) {
      this.tape = tape;
      this.bytes = Math.ceilDiv(bytes, ALIGNMENT) * ALIGNMENT;
      this.first = tape.steps.size();
      this.last = first;
    }

    Tape tape() {
      return tape;
    }

    /** Its place in the arena, once the tape is finished. */
    long start() {
      return start;
    }
  }

  /** What a kernel reads or writes, once there is a workspace. */
  interface Operand {
    dnnl_memory bind(Workspace workspace, Dnnl owner);
  }

  private interface Step {
    Runnable bind(Workspace workspace, Dnnl owner, dnnl_stream stream);
  }

  private final Dnnl dnnl;
  private final Direction direction;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();
  private long arenaBytes;

  Tape(Dnnl dnnl, Direction direction) {
    this.dnnl = dnnl;
    this.direction = direction;
  }

  Direction direction() {
    return direction;
  }

  long arenaBytes() {
    return arenaBytes;
  }

  Block block(long bytes) {
    blocks.add(new Block(this, bytes));
    return blocks.getLast();
  }

  /** Keeps the values after the tape has run. */
  void keep(Block block) {
    block.last = Integer.MAX_VALUE;
  }

  /** A new array that the caller fills before the tape runs. */
  View input(int type, long... dims) {
    View view = View.dense(this, type, dims);
    view.block().first = 0;
    return view;
  }

  /** An operand of the next step. */
  Operand use(Block block, long offsetBytes, dnnl_memory_desc layout) {
    reach(block);
    return (workspace, owner) -> owner.memory(layout, workspace.at(block, offsetBytes));
  }

  Operand use(View view, dnnl_memory_desc layout) {
    return use(view.block(), view.offset() * View.bytes(view.type()), layout);
  }

  void add(dnnl_primitive_desc plan, Map<Integer, Operand> operands) {
    Map<Integer, Operand> all = new HashMap<>(operands);
    dnnl_memory_desc scratch = dnnl_primitive_desc_query_md(plan, dnnl_query_scratchpad_md, 0);
    all.put(DNNL_ARG_SCRATCHPAD, use(block(dnnl_memory_desc_get_size(scratch)), 0, scratch));
    dnnl_primitive kernel = dnnl.compile(plan);
    steps.add((workspace, owner, stream) -> {
      Map<Integer, dnnl_memory> bound = new HashMap<>();
      all.forEach((role, operand) -> bound.put(role, operand.bind(workspace, owner)));
      return owner.call(kernel, stream, bound);
    });
  }

  /** A step in Java that reads or writes these views. */
  void add(List<View> views, Function<Workspace, Runnable> step) {
    views.forEach(view -> reach(view.block()));
    steps.add((workspace, _, _) -> step.apply(workspace));
  }

  View zeros(int type, long... dims) {
    View view = View.dense(this, type, dims);
    add(
        List.of(view),
        workspace -> {
          Pointer start = workspace.at(view);
          return () -> Pointer.memset(start, 0, view.block().bytes);
        });
    return view;
  }

  /** Ends the recording: puts each block, largest first, in the lowest gap that holds it. */
  void finish() {
    List<Block> placed = new ArrayList<>();
    blocks.sort(Comparator.comparingLong(block -> -block.bytes));
    for (Block block : blocks) {
      block.start = 0;
      int index = 0;
      for (Block other : placed) {
        boolean together = other.first <= block.last && block.first <= other.last;
        if (together && other.start < block.start + block.bytes) {
          block.start = Math.max(block.start, other.start + other.bytes);
        }
      }
      while (index < placed.size() && placed.get(index).start <= block.start) {
        index++;
      }
      placed.add(index, block);
      arenaBytes = Math.max(arenaBytes, block.start + block.bytes);
    }
  }

  /** A replay that lasts until the owner is closed or the workspace's arenas move. */
  Runnable bind(Workspace workspace, Dnnl owner) {
    dnnl_stream stream = owner.stream();
    List<Runnable> calls = steps.stream().map(step -> step.bind(workspace, owner, stream)).toList();
    return () -> calls.forEach(Runnable::run);
  }

  /** Keeps a block alive up to the next step. */
  private void reach(Block block) {
    if (block.tape == this) {
      block.last = Math.max(block.last, steps.size());
    }
  }
}
