package dev.hoodwink.patch;

import static dev.hoodwink.support.BadInputException.require;

import dev.hoodwink.support.BadInputException;
import dev.hoodwink.support.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The colours that a printer can make, each as 0xRRGGBB. */
public record Palette(List<Integer> colours) {
  private static final int MOST_COLOURS = 1024;

  /** Four levels of each primary, from dark ink to bare paper. No real printer was measured. */
  public static final Palette DEFAULT =
      new Palette(
          IntStream.range(0, 64)
              .mapToObj(i -> level(i / 16) << 16 | level(i / 4 % 4) << 8 | level(i % 4))
              .toList());

  private static final int MOST_BYTES = 1 << 20;
  private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");
  private static final String NUMBER = "(\\d{1,3}|[01]?\\.\\d+)";
  private static final Pattern TRIPLE =
      Pattern.compile(String.join("[\\s,;]+", NUMBER, NUMBER, NUMBER));

  public Palette {
    colours = List.copyOf(colours);
    require(
        !colours.isEmpty() && colours.size() <= MOST_COLOURS,
        "a palette needs 1 to %d colours, not %d",
        MOST_COLOURS,
        colours.size());
  }

  /**
   * Reads a colour from each line: {@code #rrggbb}, or three numbers from 0 to 255, or from 0 to 1
   * if any in the file has a decimal point.
   *
   * @throws BadInputException naming the line that is none of these
   */
  public static Palette read(Path file) {
    String text = TextFile.read(file, MOST_BYTES);
    List<String> lines = text.lines().map(String::strip).toList();
    double unit = text.contains(".") ? 255 : 1;
    return new Palette(
        IntStream.range(0, lines.size())
            .filter(line -> !lines.get(line).isEmpty())
            .mapToObj(line -> colour(lines.get(line), unit, file + ", line " + (line + 1)))
            .toList());
  }

  /**
   * The non-printability score of Sharif et al. in the form of Thys et al.: the mean distance from
   * each pixel to its nearest colour. Adds its gradient, times the weight.
   */
  public double distance(float[] pixels, double weight, float[] gradient) {
    float[] inks = new float[3 * colours.size()];
    for (int i = 0; i < inks.length; i++) {
      inks[i] = (colours.get(i / 3) >> (16 - 8 * (i % 3)) & 0xff) / 255f;
    }
    double share = 3 * weight / pixels.length;
    double total = 0;
    for (int pixel = 0; pixel < pixels.length; pixel += 3) {
      int nearest = 0;
      float least = Float.MAX_VALUE;
      for (int ink = 0; ink < inks.length; ink += 3) {
        float red = pixels[pixel] - inks[ink];
        float green = pixels[pixel + 1] - inks[ink + 1];
        float blue = pixels[pixel + 2] - inks[ink + 2];
        float squared = red * red + green * green + blue * blue;
        if (squared < least) {
          least = squared;
          nearest = ink;
        }
      }
      double distance = Math.sqrt(least + 1e-8);
      total += share * distance;
      for (int c = 0; c < 3; c++) {
        gradient[pixel + c] += (float) (share * (pixels[pixel + c] - inks[nearest + c]) / distance);
      }
    }
    return total;
  }

  /** Each colour as {@code #rrggbb}. */
  @Override
  public String toString() {
    return colours.stream().map(c -> String.format("#%06x", c)).collect(Collectors.joining(" "));
  }

  private static int colour(String line, double unit, String where) {
    Matcher hex = HEX.matcher(line);
    if (hex.matches()) {
      return Integer.parseInt(hex.group(1), 16);
    }
    Matcher triple = TRIPLE.matcher(line);
    require(triple.matches(), "%s: a colour is #rrggbb or three numbers", where);
    int colour = 0;
    for (int c = 1; c <= 3; c++) {
      int level = (int) Math.round(Double.parseDouble(triple.group(c)) * unit);
      require(level <= 255, "%s: numbers must all be from 0 to 255, or all from 0.0 to 1.0", where);
      colour = colour << 8 | level;
    }
    return colour;
  }

  private static int level(int step) {
    return 26 + 68 * step;
  }
}
