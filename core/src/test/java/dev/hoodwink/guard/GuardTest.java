package dev.hoodwink.guard;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hoodwink.detector.Detection;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.guard.Blocks.Block;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
  private static Profile profile;
  private static Footage clean;

  private final List<String> notes = new ArrayList<>();
  private final Progress heard =
      new Progress() {
        @Override
        public void note(String message) {
          notes.add(message);
        }
      };

  @BeforeAll
  static void learn(@TempDir Path folder) {
    clean = Blocks.record(folder, Blocks.film(90, Blocks::traffic));
    profile = Profile.learn(Blocks.DETECTOR, clean);
  }

  @Test
  void aPatchedCarIsACarFromItsFirstFrame() {
    List<Ruling> rulings = watch(guard(), 30, i -> List.of(Block.car(160, 70 + 3 * i).decorated()));

    assertThat(rulings).hasSize(30).allMatch(ruling -> ruling.raw().label().equals("bus"));
    assertThat(labels(rulings)).containsOnly("car");
    assertThat(rulings).extracting(Ruling::track).containsOnly(0);
    assertThat(requireNonNull(rulings.get(0).alert()).evidence())
        .containsExactlyInAnyOrder(Evidence.SIZE, Evidence.SECOND_LOOK, Evidence.TEXTURE);
  }

  @Test
  void withoutAProfileItStillRestoresTheLabel() {
    Guard bare = Guard.of(Blocks.DETECTOR, Roles.STANDARD);

    assertThat(
            bare.detect(
                Blocks.picture(List.of(Block.car(90, 120).decorated(), Block.bus(220, 130)))))
        .extracting(Detection::label)
        .containsExactly("bus", "car");
  }

  @Test
  void aChangeOfLabelIsGivenAsAReason() {
    List<Ruling> rulings =
        watch(
            guard(),
            20,
            i ->
                List.of(
                    i < 10 ? Block.car(160, 70 + 3 * i) : Block.car(160, 70 + 3 * i).decorated()));

    assertThat(requireNonNull(rulings.get(10).alert()).reason())
        .contains("a car earlier on its track");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBusWithAnAdvertKeepsItsLabelEvenWhenFirstSeenCutOff(boolean withProfile) {
    Guard guard = withProfile ? guard() : Guard.of(Blocks.DETECTOR, Roles.STANDARD);

    assertThat(labels(watch(guard, 30, i -> List.of(Block.bus(160, 230 - 4 * i).decorated()))))
        .hasSize(30)
        .containsOnly("bus");
  }

  @Test
  void anInflatedBoxIsSeenThroughAndShrunk() {
    Guard guard = Guard.of(new Blocks(1.6), profile);
    Block car = Block.car(160, 140).decorated();

    Ruling ruling = watch(guard, 1, i -> List.of(car)).get(0);

    assertThat(ruling.raw().box().iou(car.box())).isLessThan(0.45);
    assertThat(ruling.corrected().label()).isEqualTo("car");
    assertThat(ruling.corrected().box().iou(car.box())).isGreaterThan(0.7);
  }

  @Test
  void aBusThatTakesOverAConvictedTrackIsCleared() {
    List<Ruling> rulings =
        watch(
            guard(),
            30,
            i ->
                List.of(
                    i < 10 ? Block.car(160, 140).decorated() : Block.bus(160, 140).scaled(1.65)));

    assertThat(rulings).extracting(Ruling::track).containsOnly(0);
    assertThat(labels(rulings.subList(0, 10))).containsOnly("car");
    assertThat(labels(rulings.subList(14, 30))).containsOnly("bus");
  }

  @Test
  void secondLooksAreRareAndOnlyForProtectedBoxes() {
    Stream<Frame> parked = Blocks.film(250, i -> List.of(Block.car(160, 140).decorated()));

    assertThat(guard().watch(parked, 25).mapToInt(Watched::looks).sum()).isBetween(2, 12);
    assertThat(CleanCost.of(guard(), clean, Progress.NONE))
        .satisfies(cost -> assertThat(cost.vehicles()).isEqualTo(11))
        .extracting(CleanCost::alerted, CleanCost::looks)
        .containsExactly(0, 0);
  }

  @Test
  void theCostCountsWhatWasDemoted(@TempDir Path folder) {
    Footage mixed =
        Blocks.record(
            folder,
            Blocks.film(5, i -> List.of(Block.car(60, 120).decorated(), Block.bus(200, 130))));

    CleanCost cost = CleanCost.of(guard(), mixed, Progress.NONE);

    assertThat(cost).isEqualTo(new CleanCost(5, 2, 1, 10, 5, 2, 1, 2));
    assertThat(cost.alertedPercent()).isEqualTo(50);
  }

  @Test
  void laterFramesChangeNoRulingAndEachScanStartsAfresh() {
    IntFunction<List<Block>> scene =
        i ->
            List.of(
                Block.bus(60, 90 + 2 * i),
                i % 8 < 4 ? Block.car(200, 70 + 3 * i) : Block.car(200, 70 + 3 * i).decorated());
    Guard guard = guard();

    List<Ruling> whole = watch(guard, 30, scene);

    assertThat(watch(guard, 14, scene)).isEqualTo(whole.subList(0, 28));
    assertThat(
            guard.watchLive(Blocks.film(30, scene), 25).flatMap(frame -> frame.rulings().stream()))
        .containsExactlyElementsOf(whole);
  }

  @Test
  void aVehicleWithBothLabelsIsReportedOnce() {
    Detection bus = new Detection("bus", 0.9, new Box(0, 0, 9, 9));
    Detection car = new Detection("car", 0.5, bus.box());
    Detection corrected = new Detection("car", 0.9, bus.box());
    Watched watched =
        new Watched(
            new Frame(0, Blocks.picture(List.of())),
            List.of(
                new Ruling(bus, corrected, 0, new Alert(List.of(Evidence.BOTH_LABELS), "both")),
                new Ruling(car, car, 0, null)),
            0);

    assertThat(watched.detected().detections()).containsExactly(corrected);
  }

  @Test
  void aProfileIsRescaledToAnotherResolution() {
    Image small = Blocks.picture(List.of(Block.car(160, 120).decorated()));
    Image large = new Crop(Rect.of(small.size()).box(), new Size(640, 360)).of(small);

    Watched watched =
        guard().progress(heard).watch(Stream.of(new Frame(0, large)), 25).toList().get(0);

    assertThat(notes).singleElement().asString().contains("rescaled to 640x360");
    assertThat(watched.rulings())
        .anyMatch(r -> r.alert() != null && r.alert().evidence().contains(Evidence.SIZE));
  }

  @Test
  void anotherCamerasProfileIsSetAside() {
    // From further away, a bus is as large as a car in the profile.
    IntFunction<List<Block>> scene =
        i ->
            i < 90
                ? Blocks.traffic(i).stream().map(car -> car.scaled(0.55)).toList()
                : i < 120 ? List.of() : List.of(Block.bus(160, 120).scaled(1).decorated());

    List<Ruling> rulings = watch(guard().progress(heard), 130, scene);

    assertThat(notes).singleElement().asString().contains("does not fit the profile");
    assertThat(labels(rulings)).endsWith("bus");
    assertThat(rulings).allMatch(ruling -> ruling.alert() == null);
  }

  @Test
  void anotherShapeModelOrSourceIsRefused() {
    Profile foreign = new Profile("other", "1", profile.frame(), 25, 1, profile.roles(), List.of());

    assertThatThrownBy(() -> guard().detect(Image.filled(new Size(320, 240), 0)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("320x240 is another shape");
    assertThatThrownBy(() -> Guard.of(Blocks.DETECTOR, foreign))
        .hasMessageContaining("learned with other");
    assertThatThrownBy(() -> guard().with(Roles.of("truck", "bus")))
        .hasMessageContaining("sizes of 'car'");
  }

  private static Guard guard() {
    return Guard.of(Blocks.DETECTOR, profile);
  }

  private static List<Ruling> watch(Guard guard, int frames, IntFunction<List<Block>> scene) {
    return guard
        .watch(Blocks.film(frames, scene), 25)
        .flatMap(frame -> frame.rulings().stream())
        .toList();
  }

  private static List<String> labels(List<Ruling> rulings) {
    return rulings.stream().map(ruling -> ruling.corrected().label()).toList();
  }
}
