package dev.hoodwink.attack;

import dev.hoodwink.detector.Detector;
import dev.hoodwink.detector.Fit;
import dev.hoodwink.detector.GraphDetector;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.network.Precision;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.NoVehicleException;
import dev.hoodwink.placement.Sampling;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Finds the vehicles to train on. Neighbouring frames are nearly alike, so it takes a sample. */
record Examples(
    Victim victim,
    Scene scene,
    Views views,
    BiFunction<Detector, Footage, Detector> finder,
    Progress progress) {
  /** On a quiet road, the sample grows until it holds this many vehicles. */
  private static final int ENOUGH = 64;

  private static final int GROWTH = 4;

  List<Example> of(List<Footage> clips, int frames) {
    int share = Math.max(2, frames / clips.size());
    return clips.stream().flatMap(clip -> of(clip, share).stream()).toList();
  }

  private List<Example> of(Footage clip, int keep) {
    int most = Math.min(clip.frameCount(), Views.MOST_FRAMES);
    for (int frames = keep; frames < most; frames *= GROWTH) {
      try {
        List<Example> found = in(Sampling.of(clip, frames), keep);
        if (found.size() >= Math.min(ENOUGH, keep / GROWTH)) {
          return found;
        }
      } catch (NoVehicleException none) {
        progress.note(
            "No usable vehicle in " + frames + " frames of " + clip.name() + "; looking at more");
      }
    }
    return in(Sampling.of(clip, most), keep);
  }

  private List<Example> in(Footage sample, int keep) {
    GraphDetector detector = victim.detector();
    Fit fit = detector.info().resizing().fit(sample.size());
    String source = detector.info().classes().names().get(victim.source());
    Map<Integer, Image> inputs = new TreeMap<>();
    Survey survey =
        Survey.of(
            finder.apply(views.precision() == Precision.FAST ? detector.quick() : detector, sample),
            sample,
            scene,
            source,
            progress,
            seen -> {
              if (sample.frameCount() <= keep) {
                inputs.put(seen.frame().index(), fit.apply(seen.frame().image()));
              }
            });
    if (inputs.isEmpty()) {
      // A grown sample would not fit in memory, so its useful frames are read again.
      try (Stream<Frame> frames = Sampling.of(survey.framesWithCarriers(), keep).frames()) {
        frames.forEachOrdered(frame -> inputs.put(frame.index(), fit.apply(frame.image())));
      }
    }
    List<Example> examples = new ArrayList<>();
    inputs.forEach((frame, input) -> add(input, fit, survey.carriersIn(frame), examples));
    return examples;
  }

  private void add(Image input, Fit fit, List<Carrier> inFrame, List<Example> examples) {
    List<Carrier> cars =
        inFrame.stream()
            .map(c ->
                new Carrier(c.frame(), c.track(), fit.toInput(c.car()), fit.toInput(c.patch())))
            .toList();
    if (views.window() > 0) {
      cars.forEach(car -> examples.add(new Example(input, fit, List.of(car))));
    } else if (!cars.isEmpty()) {
      examples.add(new Example(input, fit, cars));
    }
  }
}
