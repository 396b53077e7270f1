package dev.hoodwink.spark;

import dev.hoodwink.report.Figures;
import dev.hoodwink.study.Models;
import dev.hoodwink.study.Site;
import dev.hoodwink.support.Progress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The driver's site: each of the study's tasks becomes one Spark task. */
final class SparkSite extends HadoopSite {
  private static final String THREADS = "hoodwink.threads";
  private static final Logger LOG = LoggerFactory.getLogger(SparkSite.class);

  /** An executor serves one application, and keeps its models open from task to task. */
  private static final Models MODELS = new Models();

  private static final Progress LOGGED =
      new Progress() {
        @Override
        public Stage begin(String what, long total) {
          LOG.info("{}", what);
          return Progress.NONE.begin(what, total);
        }

        @Override
        public void note(String message) {
          LOG.warn("{}", message);
        }
      };

  private final JavaSparkContext spark;
  private final Broadcast<SerializableConfiguration> hadoop;
  private final Progress progress;

  private SparkSite(JavaSparkContext spark, String file, String out, Progress progress) {
    super(spark.hadoopConfiguration(), file, out, MODELS, progress);
    this.spark = spark;
    this.hadoop = spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
    this.progress = progress;
  }

  static Site open(String file, String out, Progress progress) {
    return new SparkSite(new JavaSparkContext(new SparkConf()), file, out, progress);
  }

  /** Sets what Hoodwink's own launcher would, before any class that reads it is loaded. */
  static void prepareProcess(@Nullable String threads) {
    Properties properties = System.getProperties();
    properties.putIfAbsent("org.bytedeco.javacpp.maxBytes", "0");
    properties.putIfAbsent("org.bytedeco.javacpp.maxPhysicalBytes", "0");
    properties.putIfAbsent("java.awt.headless", "true");
    if (threads != null) {
      properties.putIfAbsent(THREADS, threads);
    }
  }

  @Override
  public List<String> perform(List<String> tasks) {
    if (tasks.isEmpty()) {
      return List.of();
    }
    // Copies, so that the function does not carry this site with it.
    Broadcast<SerializableConfiguration> settings = hadoop;
    String file = name();
    String out = out();
    String threads = System.getProperty(THREADS, spark.getConf().get("spark.executor.cores", null));
    try (Progress.Stage stage =
        progress.begin(
            "Running " + Figures.count(tasks.size(), "task") + " on the cluster", tasks.size())) {
      return spark
          .parallelize(tasks, tasks.size())
          .map(task -> {
            prepareProcess(threads);
            try (Site site = new HadoopSite(settings.value().value(), file, out, MODELS, LOGGED)) {
              return site.perform(List.of(task)).get(0);
            }
          })
          .collect();
    } catch (Exception e) {
      // Scala throws this checked exception undeclared. Its message goes on with a stack trace.
      if (e instanceof SparkException) {
        throw new UncheckedIOException(
            String.valueOf(e.getMessage()).lines().findFirst().orElse(""), new IOException(e));
      }
      throw e;
    }
  }

  @Override
  public void close() {
    spark.close();
    MODELS.close();
    super.close();
  }
}
