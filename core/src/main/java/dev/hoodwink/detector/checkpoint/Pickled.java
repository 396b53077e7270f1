package dev.hoodwink.detector.checkpoint;

import dev.hoodwink.support.BadInputException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A Python object as the pickle describes it: most often a PyTorch module or a tensor. */
final class Pickled {
  private static final List<String> REGISTRIES = List.of("_modules", "_parameters", "_buffers");

  private final String type;
  private final List<Object> arguments;
  private Map<?, ?> attributes = Map.of();

  Pickled(String type, List<Object> arguments) {
    this.type = type;
    this.arguments = arguments;
  }

  void restore(Map<?, ?> state) {
    attributes = state;
  }

  /** The dotted name of its class, or of the function that would have made it. */
  String type() {
    return type;
  }

  /** The last part of {@link #type}, such as {@code Conv2d}. */
  String kind() {
    return type.substring(type.lastIndexOf('.') + 1);
  }

  List<Object> arguments() {
    return arguments;
  }

  /** An attribute, child module, parameter or buffer, as PyTorch would look it up. */
  Optional<Object> find(String name) {
    Object found = attributes.get(name);
    for (String registry : REGISTRIES) {
      if (found == null && attributes.get(registry) instanceof Map<?, ?> members) {
        found = members.get(name);
      }
    }
    return Optional.ofNullable(found);
  }

  boolean has(String name) {
    return find(name).isPresent();
  }

  boolean isTrue(String name) {
    return find(name).filter(Boolean.TRUE::equals).isPresent();
  }

  <T> T get(String name, Class<T> expected) {
    return find(name)
        .filter(expected::isInstance)
        .map(expected::cast)
        .orElseThrow(
            () -> new BadInputException("its " + kind() + " layer has no usable '" + name + "'"));
  }

  Pickled child(String name) {
    return get(name, Pickled.class);
  }

  /** The names of its child modules. */
  List<String> childNames() {
    return attributes.get("_modules") instanceof Map<?, ?> modules
        ? modules.keySet().stream().map(String::valueOf).sorted().toList()
        : List.of();
  }

  /** The members of a {@code Sequential} or a {@code ModuleList}, in order. */
  List<Pickled> members() {
    return IntStream.range(0, childNames().size())
        .mapToObj(i -> child(Integer.toString(i)))
        .toList();
  }

  int integer(String name) {
    return get(name, Integer.class);
  }

  double number(String name) {
    return get(name, Number.class).doubleValue();
  }

  /** A setting that PyTorch allows as one number or as one for each axis. */
  int square(String name) {
    List<?> sides = items(get(name, Object.class));
    BadInputException.require(
        !sides.isEmpty()
            && sides.stream()
                .allMatch(side ->
                    side instanceof Number number
                        && number.doubleValue() == number.intValue()
                        && side.equals(sides.get(0))),
        "its %s layer has a '%s' that is not the same whole number on both axes",
        kind(),
        name);
    return ((Number) sides.get(0)).intValue();
  }

  /** The items of a list or a tuple; any other value is its own one item. */
  static List<?> items(@Nullable Object value) {
    if (value instanceof Object[] tuple) {
      return Arrays.asList(tuple);
    }
    return value instanceof List<?> list ? list : Collections.singletonList(value);
  }

  /** The items of a list or a tuple that must all be whole numbers. */
  static List<Integer> integers(@Nullable Object value) {
    BadInputException.require(
        items(value).stream().allMatch(Integer.class::isInstance),
        "its pickle has something else where whole numbers belong");
    return items(value).stream().map(Integer.class::cast).toList();
  }
}
