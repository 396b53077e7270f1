package dev.hoodwink.cli;

import dev.hoodwink.detector.catalogue.Catalogue;
import dev.hoodwink.detector.catalogue.ModelStore;
import dev.hoodwink.support.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "models",
    description = "List the models that --model knows by name, and which are on this machine.",
    footer = "  HOODWINK_MODELS=~/models hoodwink models")
final class ModelsCommand extends Subcommand {
  @Option(names = "--json", description = "Print a JSON line for each model.")
  boolean json;

  private record Line(
      String name, String description, String licence, long bytes, @Nullable String path) {}

  @Override
  public Integer call() {
    ModelStore store = ModelStore.standard();
    List<Line> lines =
        Catalogue.MODELS.stream()
            .map(model ->
                new Line(
                    model.name(),
                    model.description(),
                    model.licence(),
                    model.bytes(),
                    store.find(model).map(Path::toString).orElse(null)))
            .toList();
    if (json) {
      lines.forEach(line -> println(Json.line(line)));
      return ExitCode.DONE;
    }
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Name", "Size", "Licence", "What it is", "On this machine"));
    for (Line line : lines) {
      rows.add(
          List.of(
              line.name(),
              Math.round(line.bytes() / 1e6) + " MB",
              line.licence(),
              line.description(),
              Objects.requireNonNullElse(line.path(), "no")));
    }
    printTable(rows);
    progress()
        .note("A model that is not here is downloaded into " + store.cache() + " when first used.");
    return ExitCode.DONE;
  }
}
