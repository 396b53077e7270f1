package dev.hoodwink.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone master and two workers on loopback, each a process that runs Spark's own jars. */
final class Cluster implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private final Path home;
  private final List<String> application = new ArrayList<>();
  private final List<Process> processes = new ArrayList<>();
  private final Map<String, Process> workers = new TreeMap<>();
  private String master = "";

  /** Hoodwink's classes are not installed, so they reach the executors only by being submitted. */
  Cluster(Path home) throws IOException {
    this.home = home;
    Path jars = Files.createDirectories(home.resolve("jars"));
    for (String name : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      Path entry = Path.of(name);
      if (name.isEmpty() || entry.endsWith("test-classes")) {
        continue;
      }
      if (Files.isDirectory(entry)) {
        String jar = home.resolve("module-" + application.size() + ".jar").toString();
        assertThat(
                ToolProvider.findFirst("jar")
                    .orElseThrow()
                    .run(System.out, System.err, "cf0", jar, "-C", name, "."))
            .isZero();
        application.add(jar);
      } else if (entry.getFileName().toString().startsWith("hoodwink-")) {
        application.add(name);
      } else {
        Files.createSymbolicLink(jars.resolve(entry.getFileName()), entry);
      }
    }
  }

  void start() throws IOException, InterruptedException {
    Process process =
        launch(
            "master",
            "org.apache.spark.deploy.master.Master",
            "--host",
            HOST,
            "--port",
            "0",
            "--webui-port",
            "0");
    Pattern address = Pattern.compile("Starting Spark master at (\\S+)");
    await(process, "master", () -> address.matcher(log("master")).find());
    master = address.matcher(log("master")).results().findFirst().orElseThrow().group(1);
    for (String name : List.of("worker-1", "worker-2")) {
      workers.put(
          name,
          launch(
              name,
              "org.apache.spark.deploy.worker.Worker",
              "--host",
              HOST,
              "--webui-port",
              "0",
              "--cores",
              "1",
              "--memory",
              "1g",
              "--work-dir",
              home.resolve(name).toString(),
              master));
    }
    for (String name : workers.keySet()) {
      await(workers.get(name), name, () -> log(name).contains("Successfully registered"));
    }
  }

  /** Submits a study, with {@code viewfs://test/data} standing for the folder. */
  Process submit(String name, Path data, String... arguments) throws IOException {
    List<String> words =
        new ArrayList<>(
            List.of(
                "--master",
                master,
                "--class",
                SparkStudy.class.getName(),
                "--jars",
                String.join(",", application.subList(1, application.size()))));
    Stream.of(
            "spark.ui.enabled=false",
            "spark.driver.host=" + HOST,
            "spark.executor.extraJavaOptions=" + QUICK_START + " -Djava.io.tmpdir=" + home,
            "spark.scheduler.minRegisteredResourcesRatio=1",
            "spark.cores.max=2",
            "spark.hadoop.fs.viewfs.mounttable.test.link./data=" + data.toUri())
        .forEach(setting -> words.addAll(List.of("--conf", setting)));
    words.add(application.get(0));
    words.addAll(List.of(arguments));
    return launch(name, "org.apache.spark.deploy.SparkSubmit", words.toArray(String[]::new));
  }

  /** Runs a main class in a process of its own, without Spark's help. */
  Process run(String name, Class<?> main, String... arguments) throws IOException {
    return launch(name, main.getName(), arguments);
  }

  /** What a process has printed. */
  String log(String name) {
    return read(home.resolve(name + ".log"));
  }

  /** What a worker's executors have printed, for all applications. */
  String executorLog(String worker) {
    try (Stream<Path> applications = Files.list(home.resolve(worker))) {
      return applications
          .flatMap(folder -> Stream.of(folder.resolve("0/stderr"), folder.resolve("1/stderr")))
          .filter(Files::exists)
          .map(Cluster::read)
          .collect(Collectors.joining());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** As if its machine had lost power. */
  void kill(String worker) {
    kill(workers.get(worker));
  }

  void await(Process process, String name, BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      assertThat(process.waitFor(20, TimeUnit.MILLISECONDS))
          .as(() -> name + " ended:\n" + log(name))
          .isFalse();
    }
  }

  @Override
  public void close() throws IOException {
    processes.forEach(Cluster::kill);
    // JUnit would warn of each link as it cleans up.
    try (DirectoryStream<Path> links = Files.newDirectoryStream(home.resolve("jars"))) {
      for (Path link : links) {
        Files.delete(link);
      }
    }
  }

  private static void kill(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly();
    children.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }

  private Process launch(String name, String main, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx768m",
                "-Djava.io.tmpdir=" + home,
                "-Dspark.master.rest.enabled=false"));
    command.addAll(
        List.of((QUICK_START + " " + JavaModuleOptions.defaultModuleOptions()).split(" ")));
    String classes =
        main.startsWith("org.apache.spark.")
            ? home.resolve("jars") + "/*"
            : System.getProperty("java.class.path");
    command.addAll(List.of("-cp", classes, main));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve(name + ".log").toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                "2.13",
                "SPARK_LOCAL_IP",
                HOST,
                "SPARK_LOCAL_HOSTNAME",
                HOST));
    Process process = builder.start();
    processes.add(process);
    return process;
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
