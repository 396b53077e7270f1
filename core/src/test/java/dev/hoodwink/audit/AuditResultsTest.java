package dev.hoodwink.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class AuditResultsTest {
  private static final Path SAMPLE =
      Path.of("src/test/resources/dev/hoodwink/audit/results-v1.json");

  @Test
  void theFirstVersionOpensAndGivesItsOwnFigures() {
    JsonNode stored = Json.parse(SAMPLE);
    AuditResults results = AuditResults.FORMAT.read(SAMPLE);

    assertThat(results.cars()).isPositive().isEqualTo(stored.get("cars").asInt());
    assertThat(results.switched()).isEqualTo(stored.get("switched").asDouble());
    assertThat(results.guard().adaptive().switched())
        .isEqualTo(stored.at("/guard/adaptive/switched").asDouble());
    assertThat(results.patch().target()).isEqualTo("bus");
  }

  @Test
  void aLaterVersionIsRefused() {
    ObjectNode later = ((ObjectNode) Json.parse(SAMPLE)).put("version", 2);

    assertThatThrownBy(() -> AuditResults.FORMAT.fromJson(later, "results.json"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("version is 2");
  }
}
