package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.dnnl_bf16;
import static org.bytedeco.dnnl.global.dnnl.dnnl_f32;

import dev.hoodwink.geometry.Size;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.bytedeco.javacpp.BytePointer;

/**
 * The fast back end for x86 processors: oneDNN's kernels, called directly. A graph is compiled once
 * for each input shape, and a pass then allocates nothing.
 */
final class DnnlNetwork implements Network {
  private final Graph graph;
  private final int type;
  private final Dnnl dnnl = new Dnnl();
  private final PackedWeights weights = new PackedWeights(dnnl);
  private final Map<Program.Shape, Pool> pools = new ConcurrentHashMap<>();
  private volatile boolean closed;

  private record Pool(Program program, Deque<DnnlPass> idle) {}

  DnnlNetwork(Graph graph, Precision precision) {
    this.graph = graph;
    this.type = precision == Precision.FAST && Dnnl.hasBfloat16() ? dnnl_bf16 : dnnl_f32;
  }

  @Override
  public Pass infer(Size picture, int batch) {
    return borrow(new Program.Shape(picture, batch, false));
  }

  @Override
  public Pass differentiate(Size picture, int batch) {
    return borrow(new Program.Shape(picture, batch, true));
  }

  @Override
  public void close() {
    closed = true;
    dnnl.close();
  }

  private Pass borrow(Program.Shape shape) {
    if (closed) {
      throw new IllegalStateException("the network is closed");
    }
    Dnnl.confineThread();
    Pool pool =
        pools.computeIfAbsent(
            shape,
            first ->
                new Pool(
                    new Program(graph, dnnl, weights, type, shape), new ConcurrentLinkedDeque<>()));
    return Objects.requireNonNullElseGet(pool.idle().poll(), () -> new DnnlPass(pool));
  }

  private static final class DnnlPass implements Pass {
    private final Pool pool;
    private final Tape.Arenas arenas = new Tape.Arenas();
    private final IdentityHashMap<Program.Routine, Runnable> replays = new IdentityHashMap<>();
    private final Map<Integer, float[]> gradients = new HashMap<>();
    private final Set<Integer> asked = new HashSet<>();

    DnnlPass(Pool pool) {
      this.pool = pool;
    }

    @Override
    public FloatBuffer input() {
      return input(pool.program().forward(), Graph.INPUT);
    }

    @Override
    public List<ByteBuffer> rims() {
      replay(pool.program().forward());
      return pool.program().rims().stream().map(this::bytes).toList();
    }

    @Override
    public List<FloatBuffer> forward() {
      return run(pool.program().forward());
    }

    @Override
    public synchronized FloatBuffer outputGradient(int output) {
      int count = (int) pool.program().forward().results().get(output).count();
      float[] gradient = gradients.computeIfAbsent(output, first -> new float[count]);
      if (asked.add(output)) {
        Arrays.fill(gradient, 0);
      }
      return FloatBuffer.wrap(gradient);
    }

    @Override
    public FloatBuffer backward() {
      Program.Routine routine = pool.program().backward(Set.copyOf(asked));
      asked.forEach(output -> input(routine, output).put(outputGradient(output)));
      return run(routine).get(0);
    }

    @Override
    public void close() {
      asked.clear();
      pool.idle().push(this);
    }

    private FloatBuffer input(Program.Routine routine, int number) {
      replay(routine);
      return floats(Objects.requireNonNull(routine.inputs().get(number)));
    }

    private List<FloatBuffer> run(Program.Routine routine) {
      replay(routine).run();
      return routine.results().stream().map(this::floats).toList();
    }

    private Runnable replay(Program.Routine routine) {
      return replays.computeIfAbsent(routine, first -> routine.tape().bind(arenas));
    }

    private FloatBuffer floats(View view) {
      return bytes(view).asFloatBuffer();
    }

    private ByteBuffer bytes(View view) {
      return new BytePointer(arenas.at(view))
          .capacity(view.count() * View.bytes(view.type()))
          .asByteBuffer();
    }
  }
}
