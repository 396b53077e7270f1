package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The program in a process of its own, for what only a process can meet: signals, limits, locales.
 */
final class Child implements AutoCloseable {
  private final Process process;
  private final BufferedReader err;
  private final Path out;
  private final StringBuilder heard = new StringBuilder();

  /** Runs the shell's commands first, such as {@code ulimit}. */
  Child(String shell, List<String> javaOptions, Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("sh", "-c", shell + "\nexec \"$@\"", "sh"));
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@src/main/dist/lib/jvm.options");
    command.addAll(javaOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
    out = Files.createTempFile("hoodwink", ".out");
    process = new ProcessBuilder(command).redirectOutput(out.toFile()).start();
    err = process.errorReader(UTF_8);
  }

  static Child of(Object... arguments) throws IOException {
    return new Child("", List.of(), arguments);
  }

  /** Waits for a line on standard error that starts like this. */
  void await(String start) throws IOException {
    String line;
    do {
      line = err.readLine();
      assertThat(line).as("'%s' after:%n%s", start, heard).isNotNull();
      heard.append(line).append('\n');
    } while (!line.startsWith(start));
  }

  void signal(String name) throws IOException, InterruptedException {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }

  Run finish() throws IOException, InterruptedException {
    err.lines().forEach(line -> heard.append(line).append('\n'));
    return new Run(process.waitFor(), Files.readString(out), heard.toString());
  }

  @Override
  public void close() throws IOException {
    process.destroyForcibly();
    Files.delete(out);
  }
}
