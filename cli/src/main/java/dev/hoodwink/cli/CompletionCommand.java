package dev.hoodwink.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    footer = "  source <(hoodwink completion)")
final class CompletionCommand extends Subcommand {
  @Override
  public Integer call() {
    println(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
    return ExitCode.DONE;
  }
}
