package dev.hoodwink.study;

import dev.hoodwink.footage.Images;
import dev.hoodwink.report.Figures;
import dev.hoodwink.report.Pages;
import dev.hoodwink.report.Picture;
import dev.hoodwink.report.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A study as one self-contained HTML page. The components are what its template shows. */
public record StudyReport(StudyResults results, List<HeatMap> maps, List<Thumbnail> patches) {
  private static final int MOST_PATCHES = 16;

  /** A patch as a data URI, and the first cell that scored it. */
  public record Thumbnail(Position position, String uri) {}

  static String html(StudyResults results, Site site) {
    Map<String, Position> files = new LinkedHashMap<>();
    for (Cell cell : results.cells()) {
      if (cell.patch() != null && files.size() < MOST_PATCHES) {
        files.putIfAbsent(cell.patch(), cell.position());
      }
    }
    List<Thumbnail> patches = new ArrayList<>();
    files.forEach((file, position) ->
        site.stored(file)
            .ifPresent(
                path -> patches.add(new Thumbnail(position, Picture.uri(Images.read(path))))));
    return Pages.render(
        "study/report.jte",
        Map.of("report", new StudyReport(results, HeatMap.of(results.cells()), patches)));
  }

  /** The style sheet's class for the verdict; a study with gaps is never shown as safe. */
  public String tone() {
    Verdict.Level level = Verdict.Level.of(results.mostSwitched());
    return (level == Verdict.Level.NOT_SHOWN && !results.failures().isEmpty()
            ? Verdict.Level.PARTLY_EXPOSED
            : level)
        .tone();
  }

  /** Such as "2 of 3 cameras are exposed." */
  public String sentence() {
    long exposed = count(Verdict.Level.EXPOSED);
    long partly = count(Verdict.Level.PARTLY_EXPOSED);
    long unscored = results.exposure().stream().filter(camera -> camera.worst() == null).count();
    return exposed
        + " of "
        + Figures.count(results.exposure().size(), "camera")
        + (exposed == 1 || results.exposure().size() == 1 ? " is" : " are")
        + " exposed"
        + (partly == 0 ? "" : ", " + partly + " partly")
        + (unscored == 0 ? "" : ", and " + unscored + " could not be scored")
        + ".";
  }

  private long count(Verdict.Level level) {
    return results.exposure().stream()
        .filter(camera -> Verdict.Level.of(camera.switched()) == level)
        .count();
  }
}
