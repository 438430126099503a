package hbaselabs.cli.cluster;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.JvmLauncher;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.ShutdownCleanup;
import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.worker.protocol.ClusterStatus;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A standalone cluster in a child JVM, which exits when this JVM does. */
public final class ClusterProcess {
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

  private final Process process;
  private final Path logFile;

  private ClusterProcess(
      CliOptions options, @Nullable Lab lab, Path configDirectory, List<String> extraFlags)
      throws IOException {
    logFile = options.getLogFile("cluster");
    List<String> flags = new ArrayList<>(extraFlags);
    flags.add(LabProperty.LOG.toFlag(logFile));
    flags.add(LabCluster.getClusterProperties(lab).toFlag());
    List<String> arguments = new ArrayList<>(List.of(configDirectory.toString()));
    arguments.addAll(LabCluster.listTableSelectors(lab));
    List<String> command =
        new JvmLauncher(options)
            .buildCommand(flags, "hbaselabs.worker.standalone.ClusterMain", arguments);
    process =
        JvmLauncher.ignoreTerminalSignals(command)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    ShutdownCleanup.register(this::stop);
  }

  /**
   * Starts a cluster with no web UI, which writes its client configuration to {@code
   * configDirectory}.
   *
   * @param lab the lab whose tables to load, or null for all tables
   */
  public static ClusterProcess startTemporary(
      CliOptions options, @Nullable Lab lab, Path configDirectory) throws IOException {
    return new ClusterProcess(options, lab, configDirectory, List.of());
  }

  /**
   * Like {@link #startTemporary}, but serves the web UI, and keeps the tables in {@code
   * dataDirectory} unless that is null.
   */
  public static ClusterProcess startWithWebUi(
      CliOptions options, @Nullable Lab lab, Path configDirectory, @Nullable Path dataDirectory)
      throws IOException {
    List<String> flags = new ArrayList<>(List.of(LabProperty.WEB.toFlag(true)));
    if (dataDirectory != null) {
      flags.add(LabProperty.DATA.toFlag(dataDirectory.toAbsolutePath()));
    }
    return new ClusterProcess(options, lab, configDirectory, flags);
  }

  /** Returns when the tables are loaded, or throws a {@link CommandException} if startup fails. */
  public ClusterStatus awaitStartup() {
    BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
    ClusterStatus status =
        output
            .lines()
            .filter(line -> line.startsWith("{"))
            .findFirst()
            .map(line -> Json.MAPPER.readValue(line, ClusterStatus.class))
            .orElse(new ClusterStatus("The cluster's JVM exited during startup.", "", List.of()));
    if (status.error() != null) {
      throw new CommandException(status.error() + "\nThe log: " + DisplayText.formatPath(logFile));
    }
    // A full pipe would block the cluster.
    Thread.startVirtualThread(() -> output.lines().forEach(_ -> {}));
    return status;
  }

  /** Returns the exit code. */
  public int awaitExit() throws InterruptedException {
    return process.waitFor();
  }

  void stop() {
    stopJvm(process);
  }

  /** Asks a JVM to exit, so that it deletes its files, and kills it after a timeout. */
  public static void stopJvm(Process jvm) {
    jvm.toHandle().destroy();
    jvm.onExit()
        .completeOnTimeout(jvm, STOP_TIMEOUT.toSeconds(), TimeUnit.SECONDS)
        .join()
        .destroyForcibly();
  }
}
