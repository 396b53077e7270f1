package dev.hoodwink.detector.checkpoint;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.detector.format.Wiring;
import dev.hoodwink.network.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Wires up Ultralytics' blocks. A checkpoint holds their weights and settings but not what they
 * compute, so that is known here by each block's name.
 */
final class Blocks {
  private final Wiring wiring;
  private final TorchLayers torch;

  /** For each open block, the children not yet wired. A leftover means that a fork changed it. */
  private final Deque<Set<String>> unused = new ArrayDeque<>();

  private int visits;

  Blocks(Wiring wiring, TorchLayers torch) {
    this.wiring = wiring;
    this.torch = torch;
  }

  /** Adds a block that reads this node, and returns the node of its result. */
  int apply(Pickled block, int x) {
    require(
        unused.size() < Limits.NESTING, "its layers are nested more than %d deep", Limits.NESTING);
    require(++visits <= Limits.LAYERS, "it has more than %,d layers", Limits.LAYERS);
    if (block.kind().equals("Sequential")) {
      unused.push(Set.of());
      int y = x;
      for (Pickled member : block.members()) {
        y = apply(member, y);
      }
      unused.pop();
      return y;
    }
    unused.push(new TreeSet<>(block.childNames()));
    int y = wire(block, x);
    Set<String> extra = unused.pop();
    require(
        extra.isEmpty(),
        "its %s layer has parts that Ultralytics' has not: %s; export the model to ONNX and give that file",
        block.kind(),
        extra);
    return y;
  }

  private int wire(Pickled b, int x) {
    return switch (b.kind()) {
      case "Conv", "DWConv" -> wiring.add(convolution(b), x);
      case "Conv2d" -> wiring.add(torch.convolution(b), x);
      case "BatchNorm2d", "SyncBatchNorm" ->
          wiring.add(torch.normalised(Wiring.identity(wiring.channels(x)), b), x);
      case "MaxPool2d" -> wiring.add(TorchLayers.maxPool(b), x);
      case "Upsample" -> wiring.add(TorchLayers.upsample(b), x);
      case "Focus" -> focus(part(b, "conv"), x);
      case "Bottleneck" -> residual(b, x, chain(b, x, "cv1", "cv2"));
      case "CIB" -> residual(b, x, chain(b, x, "cv1"));
      case "SCDown" -> chain(b, x, "cv1", "cv2");
      case "C3", "C3k", "C3Ghost" ->
          chain(b, join(chain(b, x, "cv1", "m"), chain(b, x, "cv2")), "cv3");
      case "BottleneckCSP" ->
          chain(b, join(chain(b, x, "cv1", "m", "cv3"), chain(b, x, "cv2")), "bn", "act", "cv4");
      case "C2" -> halves(b, x, (first, second) -> join(chain(b, first, "m"), second));
      case "C2PSA" -> halves(b, x, (first, second) -> join(first, chain(b, second, "m")));
      case "PSA" -> halves(b, x, (first, second) -> join(first, transformer(b, second, true)));
      case "C2f", "C3k2", "C2fCIB" ->
          halves(b, x, (first, second) -> cascade(List.of(first, second), part(b, "m").members()));
      case "SPP" -> pyramid(b, chain(b, x, "cv1"));
      case "SPPF" -> fastPyramid(b, x);
      case "GhostConv" -> ghost(b, chain(b, x, "cv1"));
      case "GhostBottleneck" -> wiring.sum(chain(b, x, "conv"), chain(b, x, "shortcut"));
      case "RepVGGDW" ->
          chain(
              b,
              b.has("conv1")
                  ? wiring.sum(chain(b, x, "conv"), chain(b, x, "conv1"))
                  : chain(b, x, "conv"),
              "act");
      case "PSABlock" -> transformer(b, x, b.isTrue("add"));
      case "Attention" -> attention(b, chain(b, x, "qkv"));
      default -> wiring.activate(TorchLayers.activation(b), x);
    };
  }

  private Pickled part(Pickled block, String name) {
    unused.element().remove(name);
    return block.child(name);
  }

  /** Applies these children of a block, one after another. */
  private int chain(Pickled block, int x, String... children) {
    int y = x;
    for (String child : children) {
      y = apply(part(block, child), y);
    }
    return y;
  }

  private Op.Conv convolution(Pickled block) {
    Op.Conv conv = torch.convolution(part(block, "conv"));
    return (block.has("bn") ? torch.normalised(conv, part(block, "bn")) : conv)
        .then(TorchLayers.activation(part(block, "act")));
  }

  private int focus(Pickled conv, int x) {
    int channels = wiring.channels(x);
    List<Wiring.Tap> taps =
        IntStream.range(0, 4 * channels)
            .mapToObj(i -> new Wiring.Tap(i % channels, i / channels % 2, i / channels / 2))
            .toList();
    return wiring.add(Wiring.focused(convolution(conv), taps, channels), x);
  }

  private int join(int first, int second) {
    return wiring.concat(List.of(first, second));
  }

  private int residual(Pickled block, int x, int y) {
    return block.isTrue("add") ? wiring.sum(x, y) : y;
  }

  private int halves(Pickled block, int x, IntBinaryOperator middle) {
    int both = chain(block, x, "cv1");
    return chain(block, middle.applyAsInt(wiring.part(both, 0, 2), wiring.part(both, 1, 2)), "cv2");
  }

  /** Feeds each stage the last result, and joins all results. */
  private int cascade(List<Integer> start, List<Pickled> stages) {
    List<Integer> results = new ArrayList<>(start);
    for (Pickled stage : stages) {
      results.add(apply(stage, results.getLast()));
    }
    return wiring.concat(results);
  }

  private int pyramid(Pickled block, int x) {
    List<Integer> pooled = new ArrayList<>(List.of(x));
    part(block, "m").members().forEach(pool -> pooled.add(apply(pool, x)));
    return chain(block, wiring.concat(pooled), "cv2");
  }

  private int fastPyramid(Pickled block, int x) {
    int pools = block.has("n") ? block.integer("n") : 3;
    require(pools >= 0 && pools <= Limits.LAYERS, "its SPPF layer pools %d times", pools);
    int pooled =
        cascade(List.of(chain(block, x, "cv1")), Collections.nCopies(pools, part(block, "m")));
    return residual(block, x, chain(block, pooled, "cv2"));
  }

  private int ghost(Pickled block, int x) {
    return join(x, chain(block, x, "cv2"));
  }

  private int transformer(Pickled block, int x, boolean shortcuts) {
    int y = x;
    for (String child : List.of("attn", "ffn")) {
      y = shortcuts ? wiring.sum(y, chain(block, y, child)) : chain(block, y, child);
    }
    return y;
  }

  private int attention(Pickled block, int projected) {
    Op.Attention attention =
        new Op.Attention(
            block.integer("num_heads"), block.integer("key_dim"), block.integer("head_dim"));
    int attended = wiring.add(attention, projected);
    return chain(
        block,
        wiring.sum(attended, chain(block, wiring.values(attention, projected), "pe")),
        "proj");
  }
}
