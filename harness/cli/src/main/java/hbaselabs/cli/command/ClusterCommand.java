package hbaselabs.cli.command;

import hbaselabs.cli.cluster.ClientConfigDirectory;
import hbaselabs.cli.cluster.ClusterProcess;
import hbaselabs.cli.cluster.LabCluster;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.DisplayText;
import hbaselabs.cli.terminal.ExitCode;
import hbaselabs.worker.protocol.ClusterStatus;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "cluster",
    description = "Keep a cluster running, with a lab's tables and the web UI.")
final class ClusterCommand extends Subcommand {
  @Parameters(
      paramLabel = "LAB",
      arity = "0..1",
      description = "By default, all the course's tables.")
  @Nullable String name;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "Keep the tables here, from one start to the next.")
  @Nullable Path dataDirectory;

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("a POSIX system");
    rejectClusterOption("This command starts a cluster");
    CliOptions options = getOptions();
    Lab lab = name == null ? null : loadCourse().getLab(name);
    var config = ClientConfigDirectory.of(options);
    try (var _ =
        config
            .tryLock()
            .orElseThrow(() ->
                new CommandException(
                    "./lab cluster is already running here. Stop that one first."))) {
      config.resetFiles(new HarnessBuild(options), LabCluster.getClusterProperties(lab));
      var cluster = ClusterProcess.startWithWebUi(options, lab, config.path(), dataDirectory);
      System.out.println("Starting HDFS, ZooKeeper and HBase…");
      printStatus(cluster.awaitStartup(), config.path());
      return cluster.awaitExit() == 0 ? ExitCode.SUCCESS : ExitCode.ERROR;
    }
  }

  private void printStatus(ClusterStatus status, Path configDirectory) {
    System.out.printf(
        """
        Web UI:         %s
        Tables:         %s
        Configuration:  %s
        The shell:      ./lab shell
        Your main:      ./lab run LAB MyMain.java
        With java:      java -cp "$(cat '%3$s/classpath')" MyMain.java
        Ctrl-C stops it. %s
        """,
        status.webUi(),
        status.tables().isEmpty() ? "none" : String.join(", ", status.tables()),
        DisplayText.formatPath(configDirectory),
        dataDirectory == null
            ? "The tables are then deleted, unless you give --data DIR."
            : "The tables stay in " + dataDirectory + ".");
  }
}
