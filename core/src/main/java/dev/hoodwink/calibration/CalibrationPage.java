package dev.hoodwink.calibration;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.footage.Frame;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import dev.hoodwink.patch.Patch;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.placement.Pixels;
import dev.hoodwink.placement.Region;
import dev.hoodwink.placement.Scene;
import dev.hoodwink.placement.SceneFile;
import dev.hoodwink.placement.Survey;
import dev.hoodwink.report.Pages;
import dev.hoodwink.report.Picture;
import dev.hoodwink.support.Json;
import dev.hoodwink.support.Resources;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One self-contained page on which the user drags the patch onto cars and saves the scene. */
public final class CalibrationPage {
  /** Enough frames to find cars in every part of the view. */
  public static final int FRAMES = 120;

  private static final double PICTURE_PER_CAR = 1.35;
  private static final int PICTURE_SIDE = 320;
  private static final int VIEW_WIDTH = 960;
  private static final int OUTSIDE_GREY = 128;

  /**
   * One sample car, for the template.
   *
   * @param inPicture the car's box as CSS, within its picture
   * @param inFrame likewise, within the frame
   */
  public record Card(int number, int frame, String picture, String inPicture, String inFrame) {}

  private record Data(
      JsonNode scene,
      List<Integer> frame,
      List<Map<String, Double>> cars,
      Calibration.Limits limits,
      String patch,
      String file) {}

  private CalibrationPage() {}

  /**
   * The page for the survey's camera, which starts from the survey's scene.
   *
   * @param file the name under which the browser offers to save the scene
   */
  public static String html(Survey survey, Patch patch, String file) {
    Size frame = survey.footage().size();
    List<Carrier> cars = SampleCars.of(survey.carriers(), frame);
    Set<Integer> wanted = cars.stream().map(Carrier::frame).collect(Collectors.toSet());
    SortedMap<Integer, Card> cards = new TreeMap<>();
    List<String> view = new ArrayList<>();
    try (Stream<Frame> frames = survey.framesWhere(wanted::contains).frames()) {
      frames.forEachOrdered(one -> {
        if (view.isEmpty()) {
          view.add(Picture.uri(one.image(), Math.min(VIEW_WIDTH, frame.width())));
        }
        IntStream.range(0, cars.size())
            .filter(i -> cars.get(i).frame() == one.index())
            .forEach(i -> cards.put(i, card(i + 1, cars.get(i).car(), one)));
      });
    }
    Data data =
        new Data(
            SceneFile.toJson(atResolution(survey.scene(), frame)),
            Pixels.sides(frame),
            cars.stream().map(car -> new Mark(car.car(), car.patch()).relative(frame)).toList(),
            Calibration.LIMITS,
            Picture.uri(patch.image(), PICTURE_SIDE),
            file);
    return Pages.render(
        "calibration/page.jte",
        Map.of(
            "footage", survey.footage().name(),
            "file", file,
            "scene", survey.scene(),
            "data", Json.line(data),
            "view", view.get(0),
            "cards", List.copyOf(cards.values()),
            "style", Resources.text(CalibrationPage.class, "page.css"),
            "script", Calibration.SCRIPT + Resources.text(CalibrationPage.class, "page.js")));
  }

  private static Scene atResolution(Scene scene, Size frame) {
    Region region = scene.filters().region();
    return region == null
        ? scene
        : scene.with(scene.filters().withRegion(new Region(region.in(frame), frame)));
  }

  private static Card card(int number, Box car, Frame frame) {
    int side = (int) Math.ceil(PICTURE_PER_CAR * Math.max(car.width(), car.height()));
    Rect area =
        new Rect(
            (int) (car.centreX() - side / 2.0), (int) (car.centreY() - side / 2.0), side, side);
    return new Card(
        number,
        frame.index(),
        Picture.uri(frame.image().crop(area, OUTSIDE_GREY), PICTURE_SIDE),
        css(car, area),
        css(car, Rect.of(frame.image().size())));
  }

  private static String css(Box box, Rect within) {
    Box share =
        box.moved(-within.x(), -within.y()).scaled(100.0 / within.width(), 100.0 / within.height());
    return String.format(
        Locale.ROOT,
        "left:%.3f%%;top:%.3f%%;width:%.3f%%;height:%.3f%%",
        share.x0(),
        share.y0(),
        share.width(),
        share.height());
  }
}
