package hbaselabs.cli.execution;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.ProcessResult;
import hbaselabs.cli.launcher.Launcher;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The checks of {@code doctor}. Each returns a description of what it found, or throws a {@link
 * CommandException} that names the fix.
 */
public final class EnvironmentChecks {
  private static final Pattern MAVEN_VERSION = Pattern.compile("Apache Maven (\\d+\\.\\d+\\.\\d+)");
  private static final int[] MIN_MAVEN_VERSION = {3, 10};
  private static final Duration MAVEN_TIMEOUT = Duration.ofMinutes(1);

  private EnvironmentChecks() {}

  public static String checkJava() {
    if (ModuleFinder.ofSystem().find("jdk.compiler").isEmpty()) {
      throw new CommandException(
          "This Java has no compiler. Install a JDK 25 and point JAVA_HOME at it.");
    }
    return "Java " + Runtime.version() + ", with its compiler";
  }

  public static String checkMaven() throws InterruptedException {
    Matcher version = MAVEN_VERSION.matcher(readMavenVersion());
    if (!version.find()
        || Arrays.compare(
                Stream.of(version.group(1).split("\\.")).mapToInt(Integer::parseInt).toArray(),
                MIN_MAVEN_VERSION)
            < 0) {
      throw new CommandException(
          "There is no Maven 3.10 on the PATH. Get it from https://maven.apache.org/download.cgi");
    }
    return "Maven " + version.group(1);
  }

  /** Returns no text if Maven cannot be started. */
  private static String readMavenVersion() throws InterruptedException {
    try {
      return ProcessResult.run(new ProcessBuilder(Launcher.MAVEN, "-B", "-v"), MAVEN_TIMEOUT)
          .output();
    } catch (IOException _) {
      return "";
    }
  }

  public static String checkMemory() {
    long megabytes = WorkerPool.getTotalMemoryMegabytes();
    if (megabytes < WorkerPool.MEGABYTES_PER_WORKER) {
      throw new CommandException(
          "There are %,d MB of memory, and the labs need %,d. Give the VM or container more."
              .formatted(megabytes, WorkerPool.MEGABYTES_PER_WORKER));
    }
    return "%,d MB of memory".formatted(megabytes);
  }

  public static String checkStateDirectory(CliOptions options) {
    if (!Files.isWritable(options.courseDirectory())) {
      throw new CommandException(
          options.courseDirectory() + " is read-only. Copy it to a directory of your own.");
    }
    return "Progress can be saved in " + DisplayText.formatPath(options.getStateDirectory());
  }

  /** Starts a cluster, which runs the testkit's own checks of the system. */
  public static String checkCluster(AttemptRunner runner) throws IOException, InterruptedException {
    long startNanos = System.nanoTime();
    runner.checkCluster();
    return "HDFS, ZooKeeper and HBase responded in %.1f s"
        .formatted((System.nanoTime() - startNanos) / 1e9);
  }

  public static List<String> findIgnoredEnvironmentVariables() {
    return System.getenv().keySet().stream()
        .filter(name -> name.matches("(HADOOP|HBASE)_.*"))
        .sorted()
        .toList();
  }
}
