package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.dnnl_bf16;
import static org.bytedeco.dnnl.global.dnnl.dnnl_f32;

import dev.hoodwink.geometry.Size;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The fast back end for x86 processors: oneDNN's kernels, called directly. A graph is compiled once
 * for each input shape. All shapes of all its networks share the packed weights and the workspaces.
 */
final class DnnlBackEnd implements BackEnd {
  private final Dnnl dnnl = new Dnnl();
  private final PackedWeights weights = new PackedWeights(dnnl);
  private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();
  private volatile boolean closed;

  @Override
  public Network network(Graph graph, Precision precision) {
    return new DnnlNetwork(graph, usesBfloat16(precision) ? dnnl_bf16 : dnnl_f32);
  }

  @Override
  public boolean usesBfloat16(Precision precision) {
    return precision == Precision.FAST && Dnnl.hasBfloat16();
  }

  @Override
  public void close() {
    closed = true;
    dnnl.close();
  }

  private final class DnnlNetwork implements Network {
    private final Graph graph;
    private final int type;
    private final Map<Program.Shape, Program> programs = new ConcurrentHashMap<>();

    DnnlNetwork(Graph graph, int type) {
      this.graph = graph;
      this.type = type;
    }

    @Override
    public Pass infer(Size picture, int batch) {
      return open(new Program.Shape(picture, batch, false));
    }

    @Override
    public Pass differentiate(Size picture, int batch) {
      return open(new Program.Shape(picture, batch, true));
    }

    private Pass open(Program.Shape shape) {
      if (closed) {
        throw new IllegalStateException("the network is closed");
      }
      Dnnl.confineThread();
      return new DnnlPass(
          programs.computeIfAbsent(shape, _ -> new Program(graph, dnnl, weights, type, shape)),
          Objects.requireNonNullElseGet(
              idle.poll(), () -> dnnl.own(new Workspace(), Workspace::close)),
          idle::push);
    }
  }
}
