package dev.hoodwink.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "guard",
    description = "Defend a camera: learn its traffic, then watch it.",
    synopsisSubcommandLabel = "COMMAND",
    descriptionHeading = "%n",
    commandListHeading = "%nCommands:%n",
    subcommands = {GuardLearnCommand.class, GuardWatchCommand.class},
    footer = {
      "%nExample:",
      "  hoodwink guard learn junction.mp4 --out profile.json",
      "  hoodwink guard watch junction.mp4 --profile profile.json"
    })
final class GuardCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
