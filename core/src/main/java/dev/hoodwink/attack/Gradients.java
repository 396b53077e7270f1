package dev.hoodwink.attack;

import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.network.Pass;
import dev.hoodwink.network.Precision;
import dev.hoodwink.network.WindowedNetwork.Surroundings;
import dev.hoodwink.patch.Canvas;
import dev.hoodwink.support.Parallel;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes pictures from the patch to the loss and back. */
record Gradients(Recipe recipe, @Nullable Adaptation adaptation) {

  /** What came of a draw. */
  @SuppressWarnings("ArrayRecordComponent") // It is summed once and never compared.
  record Result(Draw draw, double loss, int switched, float[] gradient) {}

  /** A picture that is ready for the network; the gradient is filled in on the way back. */
  @SuppressWarnings("ArrayRecordComponent") // Likewise.
  private record Drawn(Trial trial, double loss, float[] gradient) {}

  /**
   * Runs draws of one window size as one batch. Called on one of {@link Parallel}'s workers, it
   * stays on that core; otherwise the cores share the pictures' own work.
   */
  List<Result> of(Canvas patch, Victim victim, List<Draw> draws, Objective objective) {
    try (Pass pass = open(victim.detector(), draws)) {
      List<Integer> slots = IntStream.range(0, draws.size()).boxed().toList();
      FloatBuffer input = pass.input();
      List<Drawn> pictures =
          Parallel.map(
              slots, slot -> drawn(new Trial(victim, draws.get(slot), pass, slot), patch, input));
      List<FloatBuffer> outputs = pass.forward();
      List<Result> results = Parallel.map(pictures, one -> judged(one, outputs, objective));
      FloatBuffer byPixel =
          pass.backward(pictures.stream().map(one -> one.trial.canvas().influenced()).toList());
      Parallel.forEach(pictures, one -> one.trial.passBack(byPixel));
      return results;
    }
  }

  private Drawn drawn(Trial trial, Canvas patch, FloatBuffer input) {
    float[] gradient = new float[patch.pixels().length];
    trial.wear(patch, gradient, recipe.distortion());
    double loss = adaptation == null ? 0 : adaptation.alter(trial);
    trial.show(input);
    return new Drawn(trial, loss, gradient);
  }

  private Result judged(Drawn picture, List<FloatBuffer> outputs, Objective objective) {
    Trial trial = picture.trial;
    trial.answer(outputs);
    double loss = objective.addLoss(trial) + (adaptation == null ? 0 : adaptation.addLoss(trial));
    return new Result(
        trial.draw(), picture.loss + loss, trial.switched(recipe.loss().iou()), picture.gradient);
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
