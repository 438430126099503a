package hbaselabs.cli.execution;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.LabProperty;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * How to start a worker.
 *
 * @param logFile the cluster's log
 * @param startClusterEagerly whether the cluster starts with the JVM, before a test needs it
 * @param grading whether the code is untrusted, and must pass the allowlist
 * @param startListener gets each worker's process and temporary directory
 */
public record WorkerOptions(
    CliOptions cli,
    Path logFile,
    boolean startClusterEagerly,
    Isolation isolation,
    boolean grading,
    BiConsumer<Process, Path> startListener) {
  public WorkerOptions(
      CliOptions cli, Path logFile, boolean startClusterEagerly, Isolation isolation) {
    this(cli, logFile, startClusterEagerly, isolation, /* grading= */ false, (_, _) -> {});
  }

  /** Isolates a worker from the rest of the machine. */
  public interface Isolation {
    Isolation NONE = _ -> List.of();

    /**
     * Returns the words that precede the command of a worker that may write in {@code
     * workingDirectory}.
     */
    List<String> buildCommandPrefix(Path workingDirectory) throws IOException;
  }

  /** Returns options with no isolation, and a log named {@code logName} in the state directory. */
  public static WorkerOptions of(CliOptions cli, String logName, boolean startClusterEagerly) {
    return new WorkerOptions(cli, cli.getLogFile(logName), startClusterEagerly, Isolation.NONE);
  }

  public WorkerOptions forGrading() {
    return new WorkerOptions(
        cli, logFile, startClusterEagerly, isolation, /* grading= */ true, startListener);
  }

  public WorkerOptions withStartListener(BiConsumer<Process, Path> listener) {
    return new WorkerOptions(cli, logFile, startClusterEagerly, isolation, grading, listener);
  }

  /** Returns the command of a worker that keeps its files in the directory of {@code socket}. */
  List<String> buildCommand(Path socket, ClusterProperties clusterProperties) throws IOException {
    Path workingDirectory = Objects.requireNonNull(socket.getParent());
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-Djava.io.tmpdir=" + workingDirectory,
                LabProperty.LOG.toFlag(logFile),
                clusterProperties.toFlag(),
                LabProperty.WARM.toFlag(startClusterEagerly)));
    cli.clusterDirectory().map(LabProperty.CLUSTER::toFlag).ifPresent(flags::add);
    if (grading) {
      flags.add("-javaagent:" + new HarnessBuild(cli).getWorkerJar());
      flags.add("-XX:+DisableAttachMechanism");
    }
    List<String> arguments =
        List.of(socket.toString(), new HarnessBuild(cli).getSourceClassPathFile().toString());
    List<String> command = new ArrayList<>(isolation.buildCommandPrefix(workingDirectory));
    command.addAll(new JvmLauncher(cli).buildCommand(flags, "hbaselabs.worker.Worker", arguments));
    return command;
  }
}
