package dev.hoodwink.attack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.detector.Fit;
import dev.hoodwink.detector.Resizing;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.network.BackEnd;
import dev.hoodwink.network.Device;
import dev.hoodwink.network.Graph;
import dev.hoodwink.network.Op;
import dev.hoodwink.network.Precision;
import dev.hoodwink.network.Window;
import dev.hoodwink.network.WindowedNetwork;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BackdropsTest {
  private static final Size INPUT = new Size(32, 32);
  private static final Rect WINDOW = new Rect(8, 8, 8, 8);
  private static final int FRAMES = 6;

  @AutoClose private final BackEnd backEnd = BackEnd.of(Device.CPU);

  @Test
  void everyExampleGetsItsSurroundingsAndNoFrameIsDrawnOn() {
    List<Example> examples = examples();
    assertThat(numbers(network(), examples, 1)).hasSize(2 * FRAMES);
    assertThat(examples.get(0).input().rgb()).containsOnly(0);
  }

  @Test
  void wholeFramesAreLeftOutEvenlyWhenMemoryIsShort() {
    WindowedNetwork network = network();
    int models = (int) (Backdrops.MOST_VALUES / (FRAMES * network.valuesRound(WINDOW.size())));
    assertThat(numbers(network, examples(), models)).containsExactlyInAnyOrder(2, 3, 6, 7, 10, 11);
  }

  private static Set<Integer> numbers(WindowedNetwork network, List<Example> examples, int models) {
    return Backdrops.of(
            network,
            examples,
            Collections.nCopies(examples.size(), WINDOW),
            Patch.random(0),
            models)
        .keySet();
  }

  /** Two in each frame. */
  private static List<Example> examples() {
    Fit fit = new Resizing(Resizing.Mode.PAD, INPUT, 8).fit(INPUT);
    List<Carrier> cars = List.of(new Carrier(0, 0, WINDOW.box(), WINDOW.box()));
    return Stream.generate(() -> new Example(Image.filled(INPUT, 0), fit, cars))
        .limit(FRAMES)
        .flatMap(one -> Stream.of(one, one))
        .toList();
  }

  private WindowedNetwork network() {
    Graph.Builder graph = new Graph.Builder();
    int pooled = graph.add(new Op.MaxPool(Window.padded(3, 1, 1)), Graph.INPUT);
    return new WindowedNetwork(graph.build(List.of(pooled)), backEnd, Precision.EXACT);
  }
}
