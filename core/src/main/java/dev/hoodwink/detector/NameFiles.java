package dev.hoodwink.detector;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.hoodwink.detector.format.FileNames;
import dev.hoodwink.detector.format.Limits;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Reads class names from the files that people keep them in. */
public final class NameFiles {
  private NameFiles() {}

  /**
   * The names, by id, in a text file with one on each line, or under {@code names} in a data set's
   * YAML file.
   *
   * @throws BadInputException if the file cannot be read or holds no names
   */
  public static List<String> read(Path file) {
    String text = TextFile.read(file, Limits.DESCRIPTION_BYTES);
    List<String> names =
        List.of(".yaml", ".yml", ".json").contains(FileNames.extension(file))
            ? parse(text)
            : text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    BadInputException.require(!names.isEmpty(), "%s holds no class names", file);
    return names;
  }

  private static List<String> parse(String yaml) {
    try {
      JsonNode root = new YAMLMapper().readTree(yaml);
      JsonNode names = root.has("names") ? root.path("names") : root;
      List<JsonNode> byId =
          IntStream.range(0, names.size())
              .mapToObj(id -> names.isArray() ? names.path(id) : names.path(Integer.toString(id)))
              .toList();
      return byId.stream().allMatch(JsonNode::isValueNode)
          ? byId.stream().map(JsonNode::asText).toList()
          : List.of();
    } catch (JacksonException e) {
      return List.of();
    }
  }
}
