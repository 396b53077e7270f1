package dev.hoodwink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hoodwink.study.LocalSite;
import dev.hoodwink.study.Site;
import dev.hoodwink.support.Version;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Starts the command that the arguments name. */
@Command(
    name = "hoodwink",
    description =
        "Tests whether a printed patch on a car's hood makes a traffic camera's detector report a"
            + " bus, and defends against it. For systems that you own or may test.",
    synopsisSubcommandLabel = "COMMAND",
    commandListHeading = "%nCommands:%n",
    footer = {
      "%nExamples:",
      "  hoodwink demo",
      "  hoodwink audit junction.mp4 --model yolov5s.pt --out out",
      "%nExit codes: 0 done, 1 the work failed, 2 bad usage or input, 3 --fail-above was passed."
    })
public final class Main {
  static final List<Class<?>> COMMANDS =
      List.of(
          // In the order of the help page.
          DemoCommand.class,
          AuditCommand.class,
          DetectCommand.class,
          TrainCommand.class,
          EvaluateCommand.class,
          ApplyCommand.class,
          CalibrateCommand.class,
          PrintCommand.class,
          GuardCommand.class,
          StudyCommand.class,
          ModelsCommand.class,
          CompletionCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help; after a command, that command's.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private final Writer out;
  private final Interruption interruption;
  private final Site.Opener sites;

  private Main(Writer out, Interruption interruption, Site.Opener sites) {
    this.sites = sites;
    this.out = out;
    this.interruption = interruption;
  }

  public static void main(String[] arguments) {
    launch(LocalSite::new, arguments);
  }

  /** Runs a command, with any study at a site of the caller's choice, and exits. */
  public static void launch(Site.Opener sites, String... arguments) {
    int code;
    try (Interruption interruption = Interruption.bySignal()) {
      code =
          run(
              writer(FileDescriptor.out),
              writer(FileDescriptor.err),
              interruption,
              sites,
              arguments);
    }
    System.exit(code);
  }

  /** Runs a command and returns its exit code. */
  static int run(Writer out, Writer err, Interruption interruption, String... arguments) {
    return run(out, err, interruption, LocalSite::new, arguments);
  }

  private static int run(
      Writer out, Writer err, Interruption interruption, Site.Opener sites, String... arguments) {
    CommandLine line = new CommandLine(new Main(out, interruption, sites));
    needed(arguments).forEach(line::addSubcommand);
    line.getCommandSpec().version("hoodwink " + Version.CURRENT);
    line.setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(24)
        .setParameterExceptionHandler((error, all) -> Failures.misuse(error))
        .setExecutionExceptionHandler((error, at, parsed) -> Failures.explain(error, at.getErr()));
    if (arguments.length == 0) {
      line.usage(line.getErr());
      return ExitCode.BAD_INPUT;
    }
    try {
      return line.execute(arguments);
    } catch (OutOfMemoryError | LinkageError e) {
      return Failures.explain(e, line.getErr());
    }
  }

  Site.Opener sites() {
    return sites;
  }

  Writer out() {
    return out;
  }

  Interruption interruption() {
    return interruption;
  }

  /** Reading every command's options takes longer than starting Java, so only one is read. */
  private static List<Class<?>> needed(String[] arguments) {
    return COMMANDS.stream()
        .filter(command -> command != CompletionCommand.class && arguments.length > 0)
        .filter(command -> command.getAnnotation(Command.class).name().equals(arguments[0]))
        .findFirst()
        .<List<Class<?>>>map(List::of)
        .orElse(COMMANDS);
  }

  private static Writer writer(FileDescriptor stream) {
    return new OutputStreamWriter(new FileOutputStream(stream), UTF_8);
  }
}
