package dev.hoodwink.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hoodwink.support.Version;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  /** Every command that does work, as it is typed. */
  static Stream<String> commands() {
    return Main.COMMANDS.stream().flatMap(command -> leaves(new CommandLine(command)));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachHelpEndsInAnExampleWhoseOptionsExist(String command) {
    String help = Run.of((Object[]) (command + " --help").split(" ")).succeeded().out();
    String[] parts = help.split("Examples?:");

    assertThat(parts).hasSize(2);
    assertThat(parts[1]).contains("hoodwink " + command);
    options(parts[1]).forEach(option -> assertThat(options(parts[0])).contains(option));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theManualNamesEveryOption(String command) throws IOException {
    StringBuilder manual = new StringBuilder();
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(Path.of("../docs"), "*.md")) {
      for (Path page : pages) {
        manual.append(Files.readString(page));
      }
    }
    String help = Run.of((Object[]) (command + " --help").split(" ")).out();

    assertThat(manual).contains("hoodwink " + command);
    assertThat(options(manual.toString())).containsAll(options(help));
  }

  @Test
  void completionKnowsTheCommandsAndTheirOptions() {
    assertThat(Run.of("completion").succeeded().out())
        .contains("complete -F", "audit", "--victim", "--fail-above");
  }

  @Test
  void theVersionIsTheLibrarys() {
    assertThat(Run.of("--version").succeeded().out())
        .isEqualToIgnoringNewLines("hoodwink " + Version.CURRENT);
  }

  @Test
  void aMistypedCommandGetsTheNearest() {
    Run.of("audti").refused("the nearest is 'audit'");
  }

  private static Stream<String> leaves(CommandLine command) {
    return command.getSubcommands().isEmpty()
        ? Stream.of(command.getCommandName())
        : command.getSubcommands().values().stream()
            .flatMap(HelpTest::leaves)
            .map(leaf -> command.getCommandName() + " " + leaf);
  }

  private static List<String> options(String text) {
    return Pattern.compile("--[a-z][a-z-]*[a-z]")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .distinct()
        .toList();
  }
}
