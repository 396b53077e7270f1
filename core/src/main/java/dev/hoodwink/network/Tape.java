package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.bytedeco.dnnl.*;
import org.bytedeco.javacpp.Pointer;

/**
 * A recorded sequence of oneDNN kernels for one input size. All its blocks of memory lie in one
 * arena, where a block takes the place of those that are no longer read, so that a layer's input
 * and output stay in cache.
 */
final class Tape {
  static final int ALIGNMENT = 64;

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
  }

  /** What a kernel reads or writes, once there are arenas. */
  interface Operand {
    dnnl_memory bind(Arenas arenas);
  }

  /** The memory of one pass. */
  static final class Arenas {
    private final Map<Tape, Pointer> starts = new HashMap<>();

    Pointer at(Block block, long bytes) {
      return Objects.requireNonNull(starts.get(block.tape)).getPointer(block.start + bytes);
    }

    Pointer at(View view) {
      return at(view.block(), view.offset() * View.bytes(view.type()));
    }
  }

  private final Dnnl dnnl;
  private final List<Block> blocks = new ArrayList<>();
  private final List<BiFunction<Arenas, dnnl_stream, Runnable>> steps = new ArrayList<>();
  private long arenaBytes;

  Tape(Dnnl dnnl) {
    this.dnnl = dnnl;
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
    if (block.tape == this) {
      block.last = Math.max(block.last, steps.size());
    }
    return arenas -> dnnl.memory(layout, arenas.at(block, offsetBytes));
  }

  Operand use(View view, dnnl_memory_desc layout) {
    return use(view.block(), view.offset() * View.bytes(view.type()), layout);
  }

  void add(dnnl_primitive_desc plan, Map<Integer, Operand> operands) {
    Map<Integer, Operand> all = new HashMap<>(operands);
    dnnl_memory_desc scratch = dnnl_primitive_desc_query_md(plan, dnnl_query_scratchpad_md, 0);
    all.put(DNNL_ARG_SCRATCHPAD, use(block(dnnl_memory_desc_get_size(scratch)), 0, scratch));
    dnnl_primitive kernel = dnnl.compile(plan);
    steps.add((arenas, stream) -> {
      Map<Integer, dnnl_memory> bound = new HashMap<>();
      all.forEach((role, operand) -> bound.put(role, operand.bind(arenas)));
      return dnnl.call(kernel, stream, bound);
    });
  }

  View zeros(int type, long... dims) {
    View view = View.dense(this, type, dims);
    steps.add((arenas, stream) -> {
      Pointer start = arenas.at(view);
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

  /** Gives the tape an arena beside those of the tapes that it reads, and returns its replay. */
  Runnable bind(Arenas arenas) {
    arenas.starts.put(this, dnnl.allocate(arenaBytes));
    dnnl_stream stream = dnnl.stream();
    List<Runnable> calls = steps.stream().map(step -> step.apply(arenas, stream)).toList();
    return () -> calls.forEach(Runnable::run);
  }
}
