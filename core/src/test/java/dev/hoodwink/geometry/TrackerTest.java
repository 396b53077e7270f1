package dev.hoodwink.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrackerTest {
  private final Tracker tracker = new Tracker(25);

  @Test
  void keepsVehiclesApartThatPassEachOther() {
    for (int frame = 0; frame < 40; frame++) {
      assertThat(ids(frame, car(10 * frame, 100), car(400 - 10 * frame, 110)))
          .containsExactly(0, 1);
      frame += frame == 18 ? 2 : 0; // While one hides the other.
    }
  }

  @Test
  void twoLabelsOnOneVehicleShareATrack() {
    assertThat(ids(0, car(100, 100), car(102, 101), car(300, 100))).containsExactly(0, 0, 1);
  }

  @Test
  void bridgesMissedFramesByVelocity() {
    IntStream.range(0, 5).forEach(frame -> ids(frame, car(100, 8 * frame)));
    assertThat(ids(15, car(100, 32), car(100, 120))).containsExactly(1, 0);
  }

  @Test
  void forgetsWhatHasGone() {
    ids(0, car(100, 100));
    ids(1, car(100, 100));
    assertThat(ids(100, car(100, 100))).containsExactly(1);
    assertThat(tracker.liveIds()).containsExactly(1);
  }

  private List<Integer> ids(int frame, Box... boxes) {
    return tracker.update(frame, List.of(boxes)).stream().map(Track::id).toList();
  }

  private static Box car(double x, double y) {
    return Box.around(x, y, 40, 36);
  }
}
