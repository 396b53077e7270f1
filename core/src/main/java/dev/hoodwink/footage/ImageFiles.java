package dev.hoodwink.footage;

import dev.hoodwink.geometry.Size;
import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.Parallel;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Frames kept as one image file each. */
final class ImageFiles extends Recording {
  /** Hidden files are not frames, whatever they end in: macOS leaves "._1.jpg" beside "1.jpg". */
  private static final Pattern IMAGE =
      Pattern.compile("(?is)[^.].*\\.(png|jpe?g|jfif|bmp|tiff?|webp|p[pgn]m)");

  private static final Pattern NUMBER = Pattern.compile("[0-9]+");

  /** No file name is longer. */
  private static final int DIGITS = 255;

  private final Notes notes;

  ImageFiles(List<Path> files, Size size, Notes notes) {
    super(files, size);
    this.notes = notes;
  }

  static boolean isImage(Path file) {
    return IMAGE.matcher(String.valueOf(file.getFileName())).matches();
  }

  /** The images directly in a folder. The first readable one sets the size. */
  static ImageFiles inFolder(Path folder, Notes notes) {
    List<Path> files = list(folder);
    BadInputException.require(
        !files.isEmpty(), "%s holds no frames (PNG, JPEG, BMP, TIFF, WebP or PNM files)", folder);
    BadInputException first = null;
    for (Path file : files) {
      try {
        return new ImageFiles(files, Images.read(file).size(), notes);
      } catch (BadInputException e) {
        first = Objects.requireNonNullElse(first, e);
      }
    }
    throw Objects.requireNonNull(first);
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(file -> isImage(file) && Files.isRegularFile(file))
          .map(file -> Map.entry(naturalKey(file), file))
          .sorted(Map.Entry.<String, Path>comparingByKey().thenComparing(Map.Entry::getValue))
          .map(Map.Entry::getValue)
          .toList();
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
  }

  /** Sorts 2 before 10, in any letter case: each number is preceded by a mark of its length. */
  private static String naturalKey(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return NUMBER
        .matcher(name.substring(0, name.lastIndexOf('.')))
        .replaceAll(number -> {
          String digits = new BigInteger(number.group()).toString();
          return "0" + (char) (DIGITS + digits.length()) + digits;
        });
  }

  @Override
  double frameRate() {
    return DEFAULT_FRAME_RATE;
  }

  @Override
  int frameCount() {
    return files().size();
  }

  @Override
  Stream<Frame> frames(int[] indices) {
    return Parallel.map(Arrays.stream(indices).boxed(), this::read)
        .filter(Optional::isPresent)
        .map(Optional::orElseThrow);
  }

  private Optional<Frame> read(int index) {
    try (Decoder decoder = Images.decode(files().get(index));
        Converter converter = Converter.forStills()) {
      return Optional.of(new Frame(index, converter.convert(decoder, size(), notes)));
    } catch (BadInputException e) {
      notes.tell("has damaged frames, which are left out (%s)", String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }
}
