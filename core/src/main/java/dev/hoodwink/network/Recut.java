package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Copies one region of a map to another, and zeros what the first lacks. A kernel of oneDNN cannot,
 * since its offsets are fixed and the same for all pictures.
 */
record Recut(View source, Region from, View target, Region to) {
  /** The values of the first region, as the second cuts them. */
  static View of(Kernels kernels, View values, Region from, Region to) {
    if (from.equals(to)) {
      return values;
    }
    View source = kernels.dense(values);
    View target = kernels.like(source, to.size());
    kernels.tape.add(List.of(source, target), new Recut(source, from, target, to)::bind);
    return target;
  }

  private Runnable bind(Workspace workspace) {
    MemorySegment read = MemorySegment.ofBuffer(workspace.bytes(source));
    MemorySegment written = MemorySegment.ofBuffer(workspace.bytes(target));
    return () -> {
      for (int picture = 0; picture < source.dims()[0]; picture++) {
        Rect wanted = workspace.wanted(picture);
        copy(
            slice(read, picture, from.size()),
            from.at(wanted),
            slice(written, picture, to.size()),
            to.at(wanted));
      }
    };
  }

  private void copy(MemorySegment read, Rect had, MemorySegment written, Rect needed) {
    Rect common = had.intersection(needed);
    if (!common.equals(needed)) {
      written.fill((byte) 0);
    }
    for (int y = common.y(); y < common.bottom() && !common.isEmpty(); y++) {
      MemorySegment.copy(
          read,
          offset(had, common.x(), y),
          written,
          offset(needed, common.x(), y),
          common.width() * cellBytes());
    }
  }

  private MemorySegment slice(MemorySegment batch, int picture, Size each) {
    long bytes = each.area() * cellBytes();
    return batch.asSlice(picture * bytes, bytes);
  }

  private long offset(Rect cells, int x, int y) {
    return ((y - cells.y()) * (long) cells.width() + x - cells.x()) * cellBytes();
  }

  private long cellBytes() {
    return source.channels() * View.bytes(source.type());
  }
}
