package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bytedeco.dnnl.*;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;

/** Weights in the layouts that kernels ask for, each packed once and shared by all input sizes. */
final class PackedWeights {
  private record Packed(dnnl_memory_desc layout, dnnl_memory memory) {}

  private final Dnnl dnnl;

  @SuppressWarnings("ArrayAsKeyOfSetOrMap") // A layer is known by the identity of its weights.
  private final Map<float[], List<Packed>> packed = new ConcurrentHashMap<>();

  PackedWeights(Dnnl dnnl) {
    this.dnnl = dnnl;
  }

  /** The values, which have these dimensions, in the layout. */
  Tape.Operand operand(float[] values, long[] dims, dnnl_memory_desc layout) {
    List<Packed> layouts = packed.computeIfAbsent(values, first -> new ArrayList<>());
    synchronized (layouts) {
      if (layouts.stream().noneMatch(made -> fits(made, layout))) {
        layouts.add(new Packed(layout, pack(values, dims, layout)));
      }
      dnnl_memory memory =
          layouts.stream().filter(made -> fits(made, layout)).findFirst().orElseThrow().memory();
      return (_, _) -> memory;
    }
  }

  private static boolean fits(Packed made, dnnl_memory_desc layout) {
    return dnnl_memory_desc_equal(made.layout(), layout) == 1;
  }

  private dnnl_memory pack(float[] values, long[] dims, dnnl_memory_desc layout) {
    dnnl_memory result = dnnl.memory(layout, dnnl.allocate(dnnl_memory_desc_get_size(layout)));
    try (Dnnl brief = new Dnnl()) {
      Pointer source = new FloatPointer(brief.allocate(4L * values.length)).put(values);
      dnnl_memory_desc plain = brief.strided(dims, dnnl_f32, View.denseStrides(dims));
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
