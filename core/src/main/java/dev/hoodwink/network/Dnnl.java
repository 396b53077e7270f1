package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.*;

import dev.hoodwink.support.NativeSizes;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.bytedeco.dnnl.*;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/** oneDNN's C interface, and the owner of the native objects that are made through it. */
final class Dnnl implements AutoCloseable {
  /** Made on first use, so that an owner of nothing loads no native code. */
  static final class Engine {
    static final dnnl_engine CPU = new dnnl_engine();

    static {
      check(dnnl_engine_create(CPU, dnnl_cpu, 0));
    }

    private Engine() {}
  }

  static final long[] UNDILATED = pair(0);

  private static final ThreadLocal<Boolean> CONFINED = ThreadLocal.withInitial(Dnnl::oneCore);

  static {
    NativeSizes.makeThreadSafe();
  }

  private final Deque<Runnable> destructors = new ConcurrentLinkedDeque<>();

  /** Whether the processor multiplies in bfloat16; emulating it is slower than float32. */
  static boolean hasBfloat16() {
    int needed = dnnl_cpu_isa_avx512_core_bf16;
    return (dnnl_get_effective_cpu_isa() & needed) == needed;
  }

  /** Keeps the kernels that this thread plans or runs on one core. */
  static void confineThread() {
    CONFINED.get();
  }

  /** The same value for rows and for columns. */
  static long[] pair(long value) {
    return new long[] {value, value};
  }

  static void check(int status) {
    if (status == dnnl_out_of_memory) {
      throw new OutOfMemoryError("oneDNN");
    }
    if (status != dnnl_success) {
      throw new IllegalStateException("oneDNN failed with status " + status);
    }
  }

  /** Creates an object that lives until this owner is closed. */
  <T> T make(T handle, ToIntFunction<T> create, Consumer<T> destroy) {
    check(create.applyAsInt(handle));
    return own(handle, destroy);
  }

  /** Keeps an object until this owner is closed. */
  <T> T own(T object, Consumer<T> destroy) {
    destructors.push(() -> destroy.accept(object));
    return object;
  }

  /** Uninitialised bytes that start on a cache line. */
  Pointer allocate(long bytes) {
    Pointer block = Pointer.malloc(bytes + Tape.ALIGNMENT);
    if (block == null) {
      throw new OutOfMemoryError(bytes + " bytes of native memory");
    }
    own(block, Pointer::free);
    return block.getPointer(Math.floorMod(-block.address(), Tape.ALIGNMENT));
  }

  dnnl_memory_desc strided(long[] dims, int type, long[] strides) {
    return make(
        new dnnl_memory_desc(),
        made -> dnnl_memory_desc_create_with_strides(made, dims.length, dims, type, strides),
        made -> dnnl_memory_desc_destroy(made));
  }

  /** A shape whose layout is left to the kernel. */
  dnnl_memory_desc anyLayout(long[] dims, int type) {
    return make(
        new dnnl_memory_desc(),
        made ->
            dnnl_memory_desc_create_with_tag(made, dims.length, dims, type, dnnl_format_tag_any),
        made -> dnnl_memory_desc_destroy(made));
  }

  dnnl_memory memory(dnnl_memory_desc layout, Pointer data) {
    return make(
        new dnnl_memory(),
        made -> dnnl_memory_create(made, layout, Engine.CPU, data),
        made -> dnnl_memory_destroy(made));
  }

  dnnl_stream stream() {
    return make(
        new dnnl_stream(),
        made -> dnnl_stream_create(made, Engine.CPU, dnnl_stream_default_flags),
        made -> dnnl_stream_destroy(made));
  }

  /** Settings under which a kernel is handed its scratch memory, so that threads can share it. */
  dnnl_primitive_attr attributes(Consumer<dnnl_post_ops> epilogue) {
    dnnl_post_ops after =
        make(
            new dnnl_post_ops(),
            made -> dnnl_post_ops_create(made),
            made -> dnnl_post_ops_destroy(made));
    epilogue.accept(after);
    dnnl_primitive_attr attributes =
        make(
            new dnnl_primitive_attr(),
            made -> dnnl_primitive_attr_create(made),
            made -> dnnl_primitive_attr_destroy(made));
    check(dnnl_primitive_attr_set_scratchpad_mode(attributes, dnnl_scratchpad_mode_user));
    check(dnnl_primitive_attr_set_post_ops(attributes, after));
    return attributes;
  }

  dnnl_primitive_desc plan(ToIntFunction<dnnl_primitive_desc> create) {
    return make(new dnnl_primitive_desc(), create, made -> dnnl_primitive_desc_destroy(made));
  }

  /** Moves the plan on to the first implementation whose name does not start so. */
  static void skipImplementation(dnnl_primitive_desc plan, String prefix) {
    try (PointerPointer<BytePointer> name = new PointerPointer<>(1)) {
      check(dnnl_primitive_desc_query(plan, dnnl_query_impl_info_str, 0, name));
      if (name.getString(0).startsWith(prefix)) {
        check(dnnl_primitive_desc_next_impl(plan));
        skipImplementation(plan, prefix);
      }
    }
  }

  dnnl_primitive compile(dnnl_primitive_desc plan) {
    return make(
        new dnnl_primitive(),
        made -> dnnl_primitive_create(made, plan),
        made -> dnnl_primitive_destroy(made));
  }

  /** A call of the kernel that can be repeated at the cost of one native call. */
  Runnable call(dnnl_primitive kernel, dnnl_stream stream, Map<Integer, dnnl_memory> arguments) {
    int count = arguments.size();
    dnnl_exec_arg_t packed =
        new dnnl_exec_arg_t(allocate((long) count * Loader.sizeof(dnnl_exec_arg_t.class)));
    int position = 0;
    for (Map.Entry<Integer, dnnl_memory> argument : arguments.entrySet()) {
      packed.position(position++).arg(argument.getKey()).memory(argument.getValue());
    }
    packed.position(0);
    return () -> check(dnnl_primitive_execute(kernel, stream, count, packed));
  }

  /** Frees all that it owns, after which it can be used again. */
  @Override
  public void close() {
    while (!destructors.isEmpty()) {
      destructors.pop().run();
    }
  }

  /**
   * oneDNN takes its thread count from OpenMP, for which JavaCPP has no binding. Its {@code
   * Loader.addressof} deadlocks if another thread loads a library meanwhile. A library's handle
   * finds the symbols of those that it links to, except on Windows.
   */
  @SuppressWarnings("restricted")
  private static boolean oneCore() {
    String library =
        Loader.getPlatform().startsWith("windows") ? "vcomp140" : Loader.load(dnnl_engine.class);
    MethodHandle setThreads =
        Linker.nativeLinker()
            .downcallHandle(
                SymbolLookup.libraryLookup(library, Arena.global())
                    .findOrThrow("omp_set_num_threads"),
                FunctionDescriptor.ofVoid(ValueLayout.JAVA_INT));
    try {
      setThreads.invokeExact(1);
    } catch (Throwable e) {
      throw new IllegalStateException("OpenMP's thread count cannot be set", e);
    }
    return true;
  }
}
