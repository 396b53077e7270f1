package dev.hoodwink.network;

import dev.hoodwink.geometry.Rect;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** A pass that replays a program in a borrowed workspace. */
final class DnnlPass implements Pass {
  private final Program program;
  private final Workspace workspace;
  private final Consumer<Workspace> giveBack;
  private final Map<Integer, float[]> gradients = new ConcurrentHashMap<>();

  DnnlPass(Program program, Workspace workspace, Consumer<Workspace> giveBack) {
    this.program = program;
    this.workspace = workspace;
    this.giveBack = giveBack;
    workspace.makeRoom(program.forward().tape());
  }

  @Override
  public FloatBuffer input() {
    return input(program.forward(), Graph.INPUT);
  }

  @Override
  public List<ByteBuffer> rims() {
    return program.rims().stream().map(workspace::bytes).toList();
  }

  @Override
  public List<FloatBuffer> forward() {
    return run(program.forward());
  }

  @Override
  public FloatBuffer outputGradient(int output) {
    return FloatBuffer.wrap(
        gradients.computeIfAbsent(
            output, _ -> new float[(int) program.forward().results().get(output).count()]));
  }

  @Override
  public FloatBuffer backward(List<Rect> wanted) {
    Program.Routine routine = program.backward(Set.copyOf(gradients.keySet()), wanted);
    workspace.want(wanted);
    workspace.makeRoom(routine.tape());
    gradients.forEach((output, gradient) -> input(routine, output).put(gradient));
    return run(routine).getFirst();
  }

  @Override
  public void close() {
    giveBack.accept(workspace);
  }

  private FloatBuffer input(Program.Routine routine, int number) {
    return workspace.floats(Objects.requireNonNull(routine.inputs().get(number)));
  }

  private List<FloatBuffer> run(Program.Routine routine) {
    workspace.run(routine.tape());
    return routine.results().stream().map(workspace::floats).toList();
  }
}
