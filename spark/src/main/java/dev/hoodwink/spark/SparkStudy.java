package dev.hoodwink.spark;

import dev.hoodwink.cli.Main;
import java.util.Arrays;
import java.util.stream.Stream;

/** What {@code spark-submit} starts. It takes the arguments of {@code hoodwink study}. */
public final class SparkStudy {
  private SparkStudy() {}

  public static void main(String[] arguments) {
    SparkSite.prepareProcess(null);
    Main.launch(
        SparkSite::open,
        Stream.concat(Stream.of("study"), Arrays.stream(arguments)).toArray(String[]::new));
  }
}
