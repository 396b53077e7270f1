package dev.hoodwink.study;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Choices;
import dev.hoodwink.support.Suggestions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.UnicodeReader;

/**
 * A value in a YAML file that knows its line. Nothing is constructed from tags, and a scalar is
 * text until a number is asked for, so cameras may be called {@code no} or {@code 007}.
 *
 * @param file its name in messages
 * @param key under which the value stands
 */
record Yaml(String file, String key, Node node) {
  private static final int MOST_BYTES = 2 << 20;
  private static final int MOST_ALIASES = 10_000;

  /** Text from a web page has no-break spaces where YAML needs plain ones. */
  private static final Pattern PASTED_SPACE =
      Pattern.compile("(?m)(?:^|\\G|(?<=[-:,]))( *+)\u00a0");

  /** The keys of a mapping, in their standard spelling. One without a value counts as absent. */
  record Fields(Yaml whole, Map<String, Yaml> values) {
    Optional<Yaml> find(String key) {
      return Optional.ofNullable(values.get(key)).filter(value -> !value.isBlank());
    }

    Yaml get(String key) {
      return find(key).orElseThrow(() -> whole.mistake(key + " is missing"));
    }

    List<Yaml> list(String key) {
      return find(key).map(Yaml::items).orElse(List.of());
    }
  }

  static Yaml read(Path path, String file) {
    LoaderOptions options = new LoaderOptions();
    options.setMergeOnCompose(true);
    options.setMaxAliasesForCollections(MOST_ALIASES);
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      require(bytes.length <= MOST_BYTES, "%s is larger than a study file may be (2 MiB)", file);
      StringWriter text = new StringWriter();
      new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
      Node root =
          new org.yaml.snakeyaml.Yaml(options)
              .compose(new StringReader(PASTED_SPACE.matcher(text.toString()).replaceAll("$1 ")));
      require(root != null, "%s is empty, and a study needs cameras", file);
      return new Yaml(file, "the file", root);
    } catch (MarkedYAMLException e) {
      String context =
          e.getContext() == null || e.getContextMark() == null
              ? ""
              : " (" + e.getContext() + " from line " + (e.getContextMark().getLine() + 1) + ")";
      throw new BadInputException(
          file
              + ", line "
              + (e.getProblemMark().getLine() + 1)
              + ": not valid YAML: "
              + e.getProblem()
              + context,
          e);
    } catch (YAMLException e) {
      throw new BadInputException(file + " is not valid YAML: " + e.getMessage(), e);
    } catch (CharacterCodingException e) {
      throw new BadInputException(file + " is not valid YAML: save it as UTF-8", e);
    } catch (IOException e) {
      throw BadInputException.unreadable(Path.of(file), e);
    }
  }

  /** Such as "study.yaml, line 3". */
  String place() {
    return file + ", line " + (node.getStartMark().getLine() + 1);
  }

  BadInputException mistake(String what) {
    return new BadInputException(place() + ": " + what);
  }

  void check(boolean condition, String otherwise) {
    if (!condition) {
      throw mistake(otherwise);
    }
  }

  /** Does work that this value is to blame for, if its input is refused. */
  <T> T blaming(Supplier<T> work) {
    try {
      return work.get();
    } catch (BadInputException | InvalidPathException e) {
      throw new BadInputException(place() + ": " + e.getMessage(), e);
    }
  }

  <T> T as(Function<String, T> reading) {
    String text = text();
    return blaming(() -> reading.apply(text));
  }

  String text() {
    check(
        node instanceof ScalarNode,
        key + " must be a single value here; put quotes round text that holds [ ] { } or :");
    check(!isBlank(), key + " has an empty entry");
    return bare();
  }

  long number(long least, long most) {
    String text = text();
    check(
        text.matches("[-+]?[0-9]{1,18}")
            && Long.parseLong(text) >= least
            && Long.parseLong(text) <= most,
        key + " must be a whole number from " + least + " to " + most + ", not '" + text + "'");
    return Long.parseLong(text);
  }

  int count() {
    return (int) number(1, 10_000_000);
  }

  boolean flag() {
    check(
        text().matches("(?i)true|false|yes|no|on|off"),
        key + " must be true or false, not '" + text() + "'");
    return text().matches("(?i)true|yes|on");
  }

  <E extends Enum<E>> E choice(Class<E> type) {
    return as(word -> Choices.of(key, word, type));
  }

  /** The entries of a list; any other value is a list of one. */
  List<Yaml> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new Yaml(file, key, item)).toList()
        : List.of(this);
  }

  /** As {@link #items}, of which there must be one or more. */
  List<Yaml> filled() {
    check(!items().isEmpty(), key + " must not be an empty list");
    return items();
  }

  /** As {@link #fields}; any value but a mapping is short for one with that key alone. */
  Fields fieldsOr(String shorthand, Collection<String> valid) {
    return node instanceof MappingNode ? fields(valid) : new Fields(this, Map.of(shorthand, this));
  }

  Fields fields(Collection<String> valid) {
    check(
        node instanceof MappingNode,
        key + " must hold keys with values, such as '" + valid.iterator().next() + ": ...'");
    Map<String, Yaml> values = new LinkedHashMap<>();
    for (NodeTuple pair : ((MappingNode) node).getValue()) {
      Yaml typed = new Yaml(file, "a key", pair.getKeyNode());
      String name = typed.text().toLowerCase(Locale.ROOT).replaceAll("[- ]", "_");
      if (!valid.contains(name)) {
        String hint = name.contains(":") ? ", and a colon needs a space after it" : "";
        throw typed.mistake(
            "unknown key '"
                + typed.text()
                + "'; the nearest is '"
                + Suggestions.nearest(name, valid)
                + "'"
                + hint);
      }
      typed.check(
          values.put(name, new Yaml(file, name, pair.getValueNode())) == null,
          name + " is given twice");
    }
    return new Fields(this, values);
  }

  private boolean isBlank() {
    return node instanceof ScalarNode && bare().isEmpty();
  }

  private String bare() {
    return ((ScalarNode) node).getValue().replaceAll("^\\h+|(?<!\\h)\\h++$", "").strip();
  }
}
