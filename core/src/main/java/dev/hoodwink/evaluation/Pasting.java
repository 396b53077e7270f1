package dev.hoodwink.evaluation;

import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Parallel;
import java.util.List;
import java.util.stream.Stream;

/** Puts a patch on the vehicles of a survey, under some conditions. */
record Pasting(Patch patch, Survey survey, Conditions conditions) {
  /** Some of the surveyed frames, patched. The caller closes the stream. */
  Stream<Frame> onto(Footage footage) {
    return Parallel.map(footage.frames(), this::onto);
  }

  /** A patched copy. Its random draws depend on the frame's index alone, not on other frames. */
  Frame onto(Frame frame) {
    int index = frame.index();
    List<Carrier> wearers =
        conditions.wholePassage() ? survey.passagesIn(index) : survey.carriersIn(index);
    Camera camera = conditions.camera() ? new Camera(conditions.seed(), index) : null;
    Image image = frame.image().copy();
    for (Carrier wearer : wearers) {
      Box place = wearer.patch().stretched(conditions.stretch(), 1);
      if (camera == null) {
        patch.paste(image, place);
      } else {
        camera.paste(patch, image, wearer.car(), place);
      }
    }
    return new Frame(index, camera == null ? image : Camera.record(image));
  }
}
