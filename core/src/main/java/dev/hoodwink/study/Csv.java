package dev.hoodwink.study;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hoodwink.support.Json;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A study's tables for spreadsheets. The columns have the names that the JSON has. */
final class Csv {
  private static final List<String> CELL =
      List.of(
          "experiment",
          "trained_camera",
          "trained_model",
          "recipe",
          "target",
          "seed",
          "tested_camera",
          "tested_model",
          "part",
          "guard",
          "condition",
          "cars",
          "vehicles",
          "frames",
          "switched",
          "low",
          "high",
          "double",
          "hidden",
          "other_class",
          "patch",
          "failure");
  private static final List<String> EXPOSURE =
      List.of(
          "camera",
          "switched",
          "low",
          "high",
          "double",
          "hidden",
          "control",
          "cars",
          "vehicles",
          "tested_model",
          "trained_camera",
          "trained_model",
          "recipe",
          "target",
          "part",
          "guard",
          "condition",
          "failed_cells");

  /** Without it, Excel reads UTF-8 as the system's legacy encoding. */
  private static final String BYTE_ORDER_MARK = "\ufeff";

  private static final Pattern FORMULA = Pattern.compile("[\\s\\h]*[-=+@＝＋－＠]");

  private Csv() {}

  static String cells(List<Cell> cells) {
    return table(CELL, cells);
  }

  static String exposure(List<Exposure> cameras) {
    return table(EXPOSURE, cameras);
  }

  private static String table(List<String> columns, List<?> records) {
    Stream<String> rows =
        records.stream()
            .map(Json.MAPPER::<JsonNode>valueToTree)
            .map(row ->
                columns.stream()
                    .map(column -> field(row.findPath(column)))
                    .collect(Collectors.joining(",")));
    return Stream.concat(Stream.of(String.join(",", columns)), rows)
        .collect(Collectors.joining("\r\n", BYTE_ORDER_MARK, "\r\n"));
  }

  /** A spreadsheet would run text that begins like a formula, even in quotes. */
  private static String field(JsonNode value) {
    if (!value.isTextual()) {
      return value.isNumber() ? value.asText() : "";
    }
    String text = value.asText();
    return '"' + (FORMULA.matcher(text).lookingAt() ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
