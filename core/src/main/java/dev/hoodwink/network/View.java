package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import dev.hoodwink.geometry.Size;
import java.util.Arrays;
import org.bytedeco.dnnl.dnnl_memory_desc;

/**
 * An array within a block of a {@link Tape}. A map's four axes are picture, row, column and
 * channel. Offsets and strides count values.
 */
@SuppressWarnings("ArrayRecordComponent") // oneDNN takes arrays; views are never compared.
record View(Tape.Block block, long offset, int type, long[] dims, long[] strides) {
  static final int CHANNEL = 3;

  /** A new array without gaps. */
  static View dense(Tape tape, int type, long... dims) {
    long[] strides = denseStrides(dims);
    return new View(tape.block(dims[0] * strides[0] * bytes(type)), 0, type, dims, strides);
  }

  static long[] denseStrides(long[] dims) {
    long[] strides = new long[dims.length];
    long stride = 1;
    for (int axis = dims.length - 1; axis >= 0; axis--) {
      strides[axis] = stride;
      stride *= dims[axis];
    }
    return strides;
  }

  static int bytes(int type) {
    return type == dnnl_bf16 ? 2 : 4;
  }

  boolean isDense() {
    return Arrays.equals(strides, denseStrides(dims));
  }

  long channels() {
    return dims[CHANNEL];
  }

  /** Of a map. */
  Size size() {
    return new Size((int) dims[2], (int) dims[1]);
  }

  Region whole() {
    return Region.whole(size());
  }

  long count() {
    return dims[0] * dims[1] * dims[2] * dims[3];
  }

  /** A stretch of the last axis. */
  View slice(long from, long count) {
    return slice(CHANNEL, from, count);
  }

  View slice(int axis, long from, long count) {
    long[] fewer = dims.clone();
    fewer[axis] = count;
    return new View(block, offset + from * strides[axis], type, fewer, strides);
  }

  /** A map without this many rows and columns at its start and its end. */
  View inside(int before, int after) {
    long[] fewer = {dims[0], dims[1] - before - after, dims[2] - before - after, dims[CHANNEL]};
    return new View(block, offset + before * (strides[1] + strides[2]), type, fewer, strides);
  }

  /** The same values of a dense array under other dimensions. */
  View reshaped(long... other) {
    return new View(block, offset, type, other, denseStrides(other));
  }

  View permuted(int... axes) {
    return new View(
        block,
        offset,
        type,
        Arrays.stream(axes).mapToLong(axis -> dims[axis]).toArray(),
        Arrays.stream(axes).mapToLong(axis -> strides[axis]).toArray());
  }

  /** As oneDNN orders a map's axes: picture, channel, row, column. */
  dnnl_memory_desc asMap(Dnnl dnnl) {
    return permuted(0, CHANNEL, 1, 2).asMatrices(dnnl);
  }

  dnnl_memory_desc asMatrices(Dnnl dnnl) {
    return dnnl.strided(dims, type, strides);
  }
}
