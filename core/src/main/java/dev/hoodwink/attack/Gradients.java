package dev.hoodwink.attack;

import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.network.Pass;
import dev.hoodwink.network.Precision;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import dev.hoodwink.patch.Canvas;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes pictures from the patch to the loss and back. */
record Gradients(Recipe recipe, @Nullable Adaptation adaptation) {

  /** What came of a draw. */
  @SuppressWarnings("ArrayRecordComponent") // It is summed once and never compared.
  record Result(Draw draw, double loss, int switched, float[] gradient) {}

  /** Runs draws of one window size as one batch, on the calling thread. */
  List<Result> of(Canvas patch, Victim victim, List<Draw> draws, Objective objective) {
    try (Pass pass = open(victim.detector(), draws)) {
      List<Trial> trials = new ArrayList<>();
      float[][] gradients = new float[draws.size()][patch.pixels().length];
      double[] losses = new double[draws.size()];
      FloatBuffer input = pass.input();
      for (int i = 0; i < draws.size(); i++) {
        Trial trial = new Trial(victim, draws.get(i), pass, i);
        trial.wear(patch, gradients[i], recipe.distortion());
        losses[i] = adaptation == null ? 0 : adaptation.alter(trial);
        input.put(trial.canvas().pixels());
        trials.add(trial);
      }
      List<FloatBuffer> outputs = pass.forward();
      List<Result> results = new ArrayList<>();
      for (int i = 0; i < draws.size(); i++) {
        Trial trial = trials.get(i);
        trial.answer(outputs);
        losses[i] +=
            objective.addLoss(trial) + (adaptation == null ? 0 : adaptation.addLoss(trial));
        results.add(
            new Result(draws.get(i), losses[i], trial.switched(recipe.loss().iou()), gradients[i]));
      }
      FloatBuffer byPixel = pass.backward();
      for (Trial trial : trials) {
        // The picture has served, so its memory takes its gradient.
        byPixel.get(trial.canvas().pixels());
        trial.canvas().backward(trial.canvas());
      }
      return results;
    }
  }

  /** Whether windows still show their part of the frame, so that its surroundings fit them. */
  boolean keepsScene() {
    return adaptation == null || adaptation.keepsScene();
  }

  private Pass open(GraphDetector detector, List<Draw> draws) {
    Precision precision = recipe.views().precision();
    List<Surroundings> round =
        draws.stream().flatMap(draw -> Stream.ofNullable(draw.surroundings())).toList();
    return round.isEmpty()
        ? detector.network(precision).differentiate(draws.get(0).window().size(), draws.size())
        : detector.windowed(precision).differentiate(round);
  }
}
