package dev.hoodwink.detector;

import dev.hoodwink.footage.Image;
import dev.hoodwink.geometry.Box;
import dev.hoodwink.geometry.Rect;
import dev.hoodwink.geometry.Size;
import java.util.ArrayList;
import java.util.List;

/** Lays small windows side by side on one input, which the detector then has no need to resize. */
final class Sheet {
  private Sheet() {}

  static List<List<Detection>> detect(Detector detector, List<Image> windows) {
    List<List<Detection>> found = new ArrayList<>();
    while (found.size() < windows.size()) {
      found.addAll(detectInFirst(detector, windows.subList(found.size(), windows.size())));
    }
    return found;
  }

  /** In as many of the windows as fit one sheet. */
  private static List<List<Detection>> detectInFirst(Detector detector, List<Image> windows) {
    Size input = detector.info().resizing().input();
    Size cell = windows.get(0).size();
    Image sheet =
        Image.filled(
            new Size(
                Math.max(cell.width(), input.width()), Math.max(cell.height(), input.height())),
            Resizing.PADDING);
    int columns = sheet.width() / cell.width();
    List<Box> places = new ArrayList<>();
    for (int i = 0; i < Math.min(windows.size(), sheet.height() / cell.height() * columns); i++) {
      Rect place =
          new Rect(
              i % columns * cell.width(), i / columns * cell.height(), cell.width(), cell.height());
      sheet.draw(windows.get(i), place.x(), place.y());
      places.add(place.box());
    }
    List<Detection> all = detector.detect(sheet);
    return places.stream().map(place -> within(place, all)).toList();
  }

  private static List<Detection> within(Box place, List<Detection> all) {
    return all.stream()
        .filter(one -> place.contains(one.box().centreX(), one.box().centreY()))
        .map(one ->
            new Detection(one.label(), one.score(), one.box().moved(-place.x0(), -place.y0())))
        .toList();
  }
}
