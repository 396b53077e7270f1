package dev.hoodwink.support;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Records to JSON and back, with keys in snake case. */
public final class Json {
  public static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .build();

  private static final int MOST_BYTES = 256 << 20;

  private Json() {}

  /** The value on one line. */
  public static String line(Object value) {
    return MAPPER.valueToTree(value).toString();
  }

  /**
   * Parses a file.
   *
   * @throws BadInputException if it cannot be read, or is not JSON
   */
  public static JsonNode parse(Path file) {
    try {
      BadInputException.require(
          Files.size(file) <= MOST_BYTES, "%s is too large to be JSON of ours", file);
      return parse(Files.readAllBytes(file), file.toString());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** As {@link #parse(Path)}; the origin names the bytes in messages. */
  public static JsonNode parse(byte[] json, String origin) {
    try {
      return MAPPER.readTree(json);
    } catch (IOException e) {
      String line =
          e instanceof JacksonException error && error.getLocation() != null
              ? " at line " + error.getLocation().getLineNr()
              : "";
      throw new BadInputException(origin + " is not valid JSON" + line + ": " + reason(e), e);
    }
  }

  /**
   * Turns JSON into a record, all of whose keys must be there.
   *
   * @throws BadInputException naming the origin and the field
   */
  public static <T> T bind(JsonNode json, Class<T> type, String origin) {
    try {
      return MAPPER.treeToValue(json, type);
    } catch (JacksonException e) {
      List<JsonMappingException.Reference> path =
          e instanceof JsonMappingException error ? error.getPath() : List.of();
      String field =
          path.stream()
              .map(step -> Objects.requireNonNullElse(step.getFieldName(), "" + step.getIndex()))
              .collect(Collectors.joining("."));
      throw new BadInputException(
          origin + ": " + (field.isEmpty() ? "" : field + ": ") + whyNot(e), e);
    }
  }

  private static String whyNot(JacksonException error) {
    if (error.getCause() instanceof BadInputException refusal) {
      return reason(refusal);
    }
    if (error instanceof UnrecognizedPropertyException unknown) {
      List<String> known = unknown.getKnownPropertyIds().stream().map(String::valueOf).toList();
      return "unknown key; the nearest is '"
          + Suggestions.nearest(unknown.getPropertyName(), known)
          + "'";
    }
    return reason(error).startsWith("Missing creator") ? "missing" : "not a valid value";
  }

  private static String reason(Exception error) {
    String message =
        error instanceof JacksonException jackson
            ? jackson.getOriginalMessage()
            : error.getMessage();
    return String.valueOf(message).lines().findFirst().orElse("");
  }
}
