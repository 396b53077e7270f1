package dev.hoodwink.network;

import static org.bytedeco.dnnl.global.dnnl.dnnl_f32;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The way back through a head's last layer. A loss touches a few logits of a few cells, so adding
 * up their rows of weights is far less work than the convolution.
 */
record Readout(Op.Conv conv, View byLogit, View byFeature) {
  /** Whether each output is a weighted sum of its own cell's inputs. */
  static boolean fits(Op.Conv conv) {
    return conv.window().equals(Window.CELL)
        && conv.groups() == 1
        && conv.activation().equals(Activation.NONE);
  }

  /** The gradient of the layer's input from that of its output, both dense and in float32. */
  static View backward(Tape tape, Op.Conv conv, View byLogit) {
    long[] dims = byLogit.dims().clone();
    dims[View.CHANNEL] = conv.weights().length / conv.outputChannels();
    View byFeature = View.dense(tape, dnnl_f32, dims);
    tape.add(List.of(byLogit, byFeature), new Readout(conv, byLogit, byFeature)::bind);
    return byFeature;
  }

  private Runnable bind(Workspace workspace) {
    FloatBuffer logits = workspace.floats(byLogit);
    FloatBuffer features = workspace.floats(byFeature);
    float[] slopes = new float[conv.outputChannels()];
    float[] untouched = new float[slopes.length];
    float[] sums = new float[(int) byFeature.channels()];
    return () -> {
      for (int cell = 0; cell < logits.capacity() / slopes.length; cell++) {
        logits.get(cell * slopes.length, slopes);
        Arrays.fill(sums, 0);
        if (!Arrays.equals(slopes, untouched)) {
          addRows(slopes, sums);
        }
        features.put(cell * sums.length, sums);
      }
    };
  }

  private void addRows(float[] slopes, float[] sums) {
    float[] weights = conv.weights();
    for (int row = 0; row < slopes.length; row++) {
      if (slopes[row] != 0) {
        for (int i = 0; i < sums.length; i++) {
          sums[i] += slopes[row] * weights[row * sums.length + i];
        }
      }
    }
  }
}
