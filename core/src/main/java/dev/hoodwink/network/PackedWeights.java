package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.bytedeco.dnnl.*;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;

/** Weights in the layouts that kernels ask for, each packed once and shared by all input sizes. */
final class PackedWeights {
  /**
   * Values that are made only when they are packed.
   *
   * @param key equal only for the same values and dimensions
   */
  @SuppressWarnings("ArrayRecordComponent") // It is known by its key.
  record Constant(Object key, long[] dims, Supplier<float[]> values) {
    /** Known by the array's identity. */
    static Constant of(float[] values, long... dims) {
      return new Constant(values, dims, () -> values);
    }

    dnnl_memory_desc plain(Dnnl owner) {
      return owner.strided(dims, dnnl_f32, View.denseStrides(dims));
    }
  }

  private record Packed(dnnl_memory_desc layout, dnnl_memory memory) {}

  private final Dnnl dnnl;
  private final Map<Object, List<Packed>> packed = new ConcurrentHashMap<>();

  PackedWeights(Dnnl dnnl) {
    this.dnnl = dnnl;
  }

  Tape.Operand operand(Constant constant, dnnl_memory_desc layout) {
    List<Packed> layouts = packed.computeIfAbsent(constant.key(), _ -> new ArrayList<>());
    synchronized (layouts) {
      if (layouts.stream().noneMatch(made -> fits(made, layout))) {
        layouts.add(new Packed(layout, pack(constant, layout)));
      }
      dnnl_memory memory =
          layouts.stream().filter(made -> fits(made, layout)).findFirst().orElseThrow().memory();
      return (_, _) -> memory;
    }
  }

  private static boolean fits(Packed made, dnnl_memory_desc layout) {
    return dnnl_memory_desc_equal(made.layout(), layout) == 1;
  }

  private dnnl_memory pack(Constant constant, dnnl_memory_desc layout) {
    float[] values = constant.values().get();
    dnnl_memory result = dnnl.memory(layout, dnnl.allocate(dnnl_memory_desc_get_size(layout)));
    try (Dnnl brief = new Dnnl()) {
      Pointer source = new FloatPointer(brief.allocate(4L * values.length)).put(values);
      dnnl_memory_desc plain = constant.plain(brief);
      dnnl_primitive_desc plan =
          brief.plan(made ->
              dnnl_reorder_primitive_desc_create(
                  made, plain, Dnnl.Engine.CPU, layout, Dnnl.Engine.CPU, null));
      Map<Integer, dnnl_memory> arguments =
          Map.of(DNNL_ARG_FROM, brief.memory(plain, source), DNNL_ARG_TO, result);
      brief.call(brief.compile(plan), brief.stream(), arguments).run();
    }
    return result;
  }
}
