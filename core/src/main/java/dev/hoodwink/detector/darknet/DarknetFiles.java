package dev.hoodwink.detector.darknet;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.detector.NameFiles;
import dev.hoodwink.detector.format.FileNames;
import dev.hoodwink.support.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** The two files of a Darknet model. */
public record DarknetFiles(Path weights, Path cfg) {
  /** What Darknet adds to the cfg's name when it saves weights. */
  private static final String SAVED = "_(best|last|final|ema|\\d+)$";

  /**
   * Finds one file beside the other: the one of the same name, or else by the names that training
   * gives, or else the only pair in the folder.
   *
   * @throws BadInputException if there is none, or no telling which
   */
  public static DarknetFiles around(Path file) {
    boolean isCfg = FileNames.extension(file).equals(".cfg");
    String wanted = isCfg ? ".weights" : ".cfg";
    List<Path> others = FileNames.beside(file, wanted);
    List<Path> found = namesakes(file, others, "$");
    if (found.isEmpty()) {
      found = namesakes(file, others, SAVED);
    }
    if (found.isEmpty()
        && others.size() == 1
        && FileNames.beside(file, FileNames.extension(file)).size() == 1) {
      found = others;
    }
    require(!found.isEmpty(), "a Darknet model needs %s%s beside it", FileNames.stem(file), wanted);
    require(
        found.size() == 1,
        "there is no telling which of %s goes with it",
        found.stream().map(Path::getFileName).toList());
    return isCfg ? new DarknetFiles(found.get(0), file) : new DarknetFiles(file, found.get(0));
  }

  /** The lists of class names that may be this model's: its namesake, or else all beside it. */
  public List<Path> names() {
    List<Path> all = FileNames.beside(cfg, ".names");
    List<Path> own = namesakes(cfg, all, "$");
    return own.isEmpty() ? all : own;
  }

  /** The names in the one list that has this many; empty if there is no such list. */
  public List<String> classNames(int classes) {
    List<Path> own = namesakes(cfg, names(), "$");
    List<List<String>> lists =
        names().stream()
            .map(NameFiles::read)
            .filter(list -> !own.isEmpty() || list.size() == classes)
            .distinct()
            .toList();
    require(
        lists.size() <= 1,
        "several .names files beside it have %d names; call the right one %s.names",
        classes,
        FileNames.stem(cfg));
    return lists.isEmpty() ? List.of() : lists.get(0);
  }

  private static List<Path> namesakes(Path file, List<Path> others, String ending) {
    String stem = FileNames.stem(file);
    return others.stream()
        .filter(other ->
            FileNames.stem(other).replaceFirst(ending, "").equalsIgnoreCase(stem)
                || FileNames.stem(other).equalsIgnoreCase(stem.replaceFirst(ending, "")))
        .toList();
  }
}
