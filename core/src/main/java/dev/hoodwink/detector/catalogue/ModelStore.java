package dev.hoodwink.detector.catalogue;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Progress;
import dev.hoodwink.support.Suggestions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds models by name on this machine, and downloads those that it lacks. */
public final class ModelStore {
  private static final List<String> EXTENSIONS = List.of("", ".pt", ".onnx", ".weights");

  private final List<NamedModel> catalogue;
  private final List<Path> folders;
  private final Path cache;

  /** Looks in the folders, then in the cache, which is also where downloads go. */
  public ModelStore(List<NamedModel> catalogue, List<Path> folders, Path cache) {
    this.catalogue = List.copyOf(catalogue);
    this.folders = Stream.concat(folders.stream(), Stream.of(cache)).toList();
    this.cache = cache;
  }

  /** The {@link Catalogue}, the folders in {@code HOODWINK_MODELS}, and the user's cache. */
  public static ModelStore standard() {
    List<Path> folders =
        variable("HOODWINK_MODELS").stream()
            .flatMap(list -> Arrays.stream(list.split(File.pathSeparator)))
            .map(Path::of)
            .toList();
    Path caches =
        variable("XDG_CACHE_HOME")
            .or(() -> variable("LOCALAPPDATA"))
            .map(Path::of)
            .orElse(Path.of(variable("HOME").orElse(System.getProperty("user.home")), ".cache"));
    return new ModelStore(Catalogue.MODELS, folders, caches.resolve("hoodwink").resolve("models"));
  }

  public Path cache() {
    return cache;
  }

  /** Where the model is, if all its files are on this machine. */
  public Optional<Path> find(NamedModel model) {
    return folders.stream()
        .filter(folder -> missing(model, folder).isEmpty())
        .map(folder -> folder.resolve(model.files().get(0).fileName()))
        .findFirst();
  }

  /** See {@link dev.hoodwink.detector.Detectors#locate}. */
  public Path locate(String nameOrPath, Progress progress) {
    Path path = path(nameOrPath);
    if (Files.isRegularFile(path) || path.getParent() != null) {
      return path;
    }
    Optional<NamedModel> named =
        catalogue.stream().filter(model -> nameOrPath.equalsIgnoreCase(model.name())).findFirst();
    if (named.isPresent()) {
      return find(named.get()).orElseGet(() -> download(named.get(), progress));
    }
    return folders.stream()
        .flatMap(
            folder -> EXTENSIONS.stream().map(extension -> folder.resolve(nameOrPath + extension)))
        .filter(Files::isRegularFile)
        .findFirst()
        .or(() -> Optional.of(path).filter(Files::exists))
        .orElseThrow(() ->
            new BadInputException(
                "there is no file or model called '"
                    + nameOrPath
                    + "'; the nearest named model is '"
                    + Suggestions.nearest(
                        nameOrPath, catalogue.stream().map(NamedModel::name).toList())
                    + "'"));
  }

  private Path download(NamedModel model, Progress progress) {
    for (Download file : missing(model, cache)) {
      try {
        file.fetch(cache, progress);
      } catch (BadInputException e) {
        String addresses =
            missing(model, cache).stream()
                .map(each -> each.address().toString())
                .collect(Collectors.joining(" and "));
        throw new BadInputException(
            "cannot download "
                + model.name()
                + " ("
                + e.getMessage()
                + "); fetch "
                + addresses
                + " into "
                + cache
                + ", or into a folder that HOODWINK_MODELS names",
            e);
      }
    }
    return cache.resolve(model.files().get(0).fileName());
  }

  private static List<Download> missing(NamedModel model, Path folder) {
    return model.files().stream()
        .filter(file -> !Files.isRegularFile(folder.resolve(file.fileName())))
        .toList();
  }

  private static Path path(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new BadInputException("'" + text + "' is neither a model's name nor a path", e);
    }
  }

  private static Optional<String> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
  }
}
