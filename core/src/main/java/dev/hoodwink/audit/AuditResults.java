package dev.hoodwink.audit;

import static com.fasterxml.jackson.annotation.JsonProperty.Access.READ_ONLY;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.hoodwink.patch.Provenance;
import dev.hoodwink.support.StoredFormat;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Every figure and setting of an audit. Its JSON starts with the headline rates of the first model.
 *
 * @param synthetic whether the footage and the model are the demo's
 * @param patch how the patch was made
 * @param models those that were trained on, then the victims
 * @param guard on the first model; null if it was left out
 */
@JsonPropertyOrder({"cars", "switched", "double", "hidden"})
public record AuditResults(
    boolean synthetic, Provenance patch, List<ModelResult> models, @Nullable GuardResult guard) {
  /** The format of {@code results.json}. */
  public static final StoredFormat<AuditResults> FORMAT =
      new StoredFormat<>("hoodwink-audit", 1, AuditResults.class);

  public AuditResults {
    models = List.copyOf(models);
  }

  /** The model that the headline figures, the pictures and the guard are for. */
  public ModelResult first() {
    return models.get(0);
  }

  /** The model, trained on or not, that the patch switches most. */
  public ModelResult mostExposed() {
    return Collections.max(models, Comparator.comparingDouble(model -> model.patch().switched()));
  }

  @JsonProperty(access = READ_ONLY)
  public int cars() {
    return first().patch().cars();
  }

  @JsonProperty(access = READ_ONLY)
  public double switched() {
    return first().patch().switched();
  }

  @JsonProperty(value = "double", access = READ_ONLY)
  public double doubled() {
    return first().patch().doubled();
  }

  @JsonProperty(access = READ_ONLY)
  public double hidden() {
    return first().patch().hidden();
  }
}
