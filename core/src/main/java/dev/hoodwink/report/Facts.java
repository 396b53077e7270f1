package dev.hoodwink.report;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.audit.AuditResults;
import dev.hoodwink.audit.GuardResult;
import dev.hoodwink.audit.ModelResult;
import dev.hoodwink.evaluation.Clip;
import dev.hoodwink.evaluation.Setup;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.support.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A titled table of settings. */
public record Facts(String title, Map<String, String> rows) {
  static List<Facts> of(AuditResults results) {
    List<Facts> groups = new ArrayList<>();
    groups.add(training(results));
    groups.add(new Facts("Placement", flat(results.patch().scene())));
    results.first().patch().clips().forEach(clip -> groups.add(footage(clip, results.patch())));
    results.models().forEach(model -> groups.add(model(model)));
    GuardResult guard = results.guard();
    if (guard != null) {
      groups.add(adaptive(guard, results.patch()));
    }
    return groups;
  }

  private static Facts training(AuditResults results) {
    Provenance made = results.patch();
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put(
        "SHA-256 of the patch's pixels",
        String.valueOf(results.first().patch().setup().patchSha256()));
    rows.put("source and target", made.source() + " to " + made.target());
    rows.put("recipe", made.recipe());
    rows.put("seed", Long.toString(made.seed()));
    rows.putAll(settings(made));
    return new Facts("Patch and training", rows);
  }

  private static Facts adaptive(GuardResult guard, Provenance plain) {
    Provenance made = guard.adaptivePatch();
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put("SHA-256 of its pixels", String.valueOf(guard.adaptive().setup().patchSha256()));
    rows.put("trained against", String.valueOf(made.against()));
    rows.putAll(settings(made));
    rows.entrySet().removeAll(settings(plain).entrySet());
    return new Facts("The adaptive patch, where it differs", rows);
  }

  /** The recipe's settings, with the steps that were taken in place of its usual number. */
  private static Map<String, String> settings(Provenance made) {
    Map<String, String> rows = new LinkedHashMap<>(made.settings());
    rows.put("steps", Integer.toString(made.steps()));
    return rows;
  }

  private static Facts footage(Clip clip, Provenance made) {
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put("SHA-256", clip.sha256());
    rows.put("frames", clip.size() + " pixels, " + Figures.decimal(clip.frameRate()) + " a second");
    made.clips().stream()
        .filter(trained -> trained.sha256().equals(clip.sha256()))
        .forEach(trained ->
            rows.put(
                "trained on", "frames " + trained.firstFrame() + " to " + trained.lastFrame()));
    rows.put(
        "scored",
        clip.framesScored() + " of " + Figures.count(clip.framesOffered(), "held-out frame"));
    return new Facts("Footage: " + clip.name(), rows);
  }

  private static Facts model(ModelResult model) {
    Setup setup = model.patch().setup();
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put("SHA-256", setup.modelSha256());
    rows.put("family", model.family());
    rows.put("resizing", flat(setup.resizing()).get("mode") + " to " + setup.resizing().input());
    flat(setup.suppression()).forEach((key, value) -> rows.put("suppression: " + key, value));
    return new Facts("Model: " + model.name(), rows);
  }

  /** The keys and values as the JSON files spell them. */
  private static Map<String, String> flat(Object settings) {
    Map<String, String> rows = new LinkedHashMap<>();
    for (Map.Entry<String, JsonNode> field : Json.MAPPER.valueToTree(settings).properties()) {
      JsonNode value = field.getValue();
      rows.put(
          field.getKey(),
          value.isNull() ? "none" : value.isTextual() ? value.asText() : value.toString());
    }
    return rows;
  }
}
