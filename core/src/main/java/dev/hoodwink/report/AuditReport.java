package dev.hoodwink.report;

import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.Findings;
import dev.hoodwink.evaluation.Clip;
import dev.hoodwink.evaluation.Evaluation;
import dev.hoodwink.evaluation.Example;
import dev.hoodwink.footage.Image;
import dev.hoodwink.placement.Carrier;
import dev.hoodwink.support.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An audit as one self-contained HTML page. The components are what its template shows. */
public record AuditReport(
    AuditResults results,
    Verdict verdict,
    String patchUri,
    List<Comparison> comparisons,
    List<Picture> placements,
    List<PlaceMap> maps) {
  private static final int COMPARISONS = 3;
  private static final int PLACEMENTS = 12;
  private static final double PLACEMENT_MARGIN = 1.3;

  /** One recording's outcomes over one of its frames. */
  public record PlaceMap(Clip clip, Picture background) {}

  /** The page. It loads nothing and runs no script. */
  public static String html(Findings findings) {
    AuditResults results = findings.results();
    Evaluation scores = results.first().patch();
    List<Comparison> comparisons = new ArrayList<>();
    List<Picture> placements = new ArrayList<>();
    List<PlaceMap> maps = new ArrayList<>();
    for (int i = 0; i < scores.clips().size(); i++) {
      List<Example> examples = findings.examples().get(i);
      maps.add(
          new PlaceMap(scores.clips().get(i), Picture.of(examples.get(0).clean().frame().image())));
      Lists.spread(examples, COMPARISONS)
          .forEach(example -> comparisons.add(Comparison.of(example, scores.setup())));
      examples.forEach(example ->
          example.carriers().forEach(carrier -> placements.add(placement(example, carrier))));
    }
    AuditReport report =
        new AuditReport(
            results,
            Verdict.of(results),
            Picture.uri(findings.patch().image()),
            Lists.spread(comparisons, COMPARISONS),
            Lists.spread(placements, PLACEMENTS),
            maps);
    return Pages.render("report/audit.jte", Map.of("report", report));
  }

  public String subject() {
    return results.first().patch().clips().stream()
        .map(Clip::name)
        .collect(Collectors.joining(", "));
  }

  public List<Action> actions() {
    return Action.of(results, verdict.level());
  }

  public List<Facts> facts() {
    return Facts.of(results);
  }

  private static Picture placement(Example example, Carrier carrier) {
    Image frame = example.patched().frame().image();
    double side = PLACEMENT_MARGIN * Math.max(carrier.car().width(), carrier.car().height());
    return Picture.of(frame, Picture.window(carrier.car(), side, side, frame.size()));
  }
}
