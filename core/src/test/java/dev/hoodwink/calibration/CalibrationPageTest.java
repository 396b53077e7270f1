package dev.hoodwink.calibration;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.hoodwink.footage.Footage;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Region;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.support.Progress;
import dev.hoodwink.testing.Chromium;
import dev.hoodwink.testing.ToyRoad;
import dev.hoodwink.testing.ToyRoad.Car;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrationPageTest {
  private static final String NAME = "a<b>&'c";

  @TempDir Path folder;

  @Test
  void draggingFitsTheOtherCarsAndSavesWhatTheLibraryWouldFit() throws IOException {
    Footage footage =
        ToyRoad.film(
            folder.resolve(NAME),
            20,
            frame -> List.of(Car.at(0, 30, 10 + 6 * frame), Car.at(1, 240, 10 + 6 * frame)));
    Survey survey = Survey.of(new ToyRoad(), footage, Scene.STANDARD, "car", Progress.NONE);
    List<Carrier> cars = SampleCars.of(survey.carriers(), ToyRoad.SIZE);
    Path file =
        Files.writeString(
            folder.resolve("page.html"),
            CalibrationPage.html(survey, Patch.random(0), "north.json"));

    try (Chromium chromium = Chromium.launch()) {
      Page page = chromium.open(file);
      assertThat(page.locator("h1").textContent()).contains(NAME);
      assertThat(drawn(page, cars, 6).iou(cars.get(6).patch())).isGreaterThan(0.98);

      drag(page, patch(page, 0), 0.5, 0.5, 14, -20);
      drag(page, patch(page, 11), 0.5, 0.5, -6, 18);
      drag(page, patch(page, 11).locator("[data-corner='1']"), 0.5, 0.5, -20, -8);
      patch(page, 3).press("ArrowDown");
      patch(page, 5).press("ArrowUp");
      page.locator(".card button").nth(5).click();
      assertThat(page.locator("#count").textContent()).isEqualTo("3");
      assertThat(drawn(page, cars, 11).width()).isLessThan(cars.get(11).patch().width() - 3);
      BoundingBox view = page.locator("#view").boundingBox();
      drag(page, page.locator("#view"), 0.25, 0.5, view.width / 2, view.height / 4);
      page.fill("[name=min_width]", "0.1");

      Download download = page.waitForDownload(() -> page.click("#save"));
      assertThat(download.suggestedFilename()).isEqualTo("north.json");
      Scene saved = SceneFile.read(download.path());
      List<Mark> marks =
          Stream.of(0, 11, 3).map(i -> new Mark(cars.get(i).car(), drawn(page, cars, i))).toList();
      Scene expected = Calibration.fit(Scene.STANDARD, marks, ToyRoad.SIZE);
      for (int i : List.of(1, 5, 6, 10)) {
        Box place = saved.patchOn(cars.get(i).car(), ToyRoad.SIZE);
        assertThat(place.iou(expected.patchOn(cars.get(i).car(), ToyRoad.SIZE)))
            .isGreaterThan(0.98);
        assertThat(place.iou(drawn(page, cars, i))).isGreaterThan(0.98);
        assertThat(place.iou(cars.get(i).patch())).as("moved").isLessThan(0.95);
      }
      assertThat(saved.filters().minWidth()).isEqualTo(0.1);
      assertThat(saved.filters().region())
          .isEqualTo(new Region(new Box(80, 90, 240, 135), ToyRoad.SIZE));
      assertThat(chromium.problems()).isEmpty();
    }
  }

  private static Locator patch(Page page, int card) {
    return page.locator(".patch").nth(card);
  }

  /** Where the browser shows a card's patch, in pixels of the frame. */
  private static Box drawn(Page page, List<Carrier> cars, int card) {
    BoundingBox outer = page.locator(".card .car").nth(card).boundingBox();
    BoundingBox inner = patch(page, card).boundingBox();
    Box car = cars.get(card).car();
    return new Box(0, 0, inner.width, inner.height)
        .moved(inner.x - outer.x, inner.y - outer.y)
        .scaled(car.width() / outer.width, car.height() / outer.height)
        .moved(car.x0(), car.y0());
  }

  private static void drag(
      Page page, Locator element, double atX, double atY, double dx, double dy) {
    element.evaluate("element => element.scrollIntoView({block: 'center'})");
    BoundingBox box = element.boundingBox();
    double x = box.x + atX * box.width;
    double y = box.y + atY * box.height;
    page.mouse().move(x, y);
    page.mouse().down();
    page.mouse().move(x + dx, y + dy);
    page.mouse().up();
  }
}
