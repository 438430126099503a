package hbaselabs.cli.command;

import hbaselabs.cli.cluster.ClientConfigDirectory;
import hbaselabs.cli.cluster.ClusterProcess;
import hbaselabs.cli.cluster.LabCluster;
import hbaselabs.cli.cluster.ShellProcess;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Course;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.course.Task;
import hbaselabs.cli.execution.Attempt;
import hbaselabs.cli.execution.Inspection;
import hbaselabs.cli.execution.ToolDownloader;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.cli.terminal.RetainedTablesFormatter;
import hbaselabs.cli.terminal.StandardStreams;
import hbaselabs.testkit.internal.config.Defaults;
import hbaselabs.worker.protocol.Event;
import hbaselabs.worker.protocol.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/**
 * Connects to the {@code --cluster} cluster, or else to a running {@code ./lab cluster}, or else
 * starts a cluster. A task's tables are in the cluster on which its tests ran.
 */
@Command(
    name = "shell",
    description =
        "HBase's shell on a lab's or a task's tables. It also reads a script from standard input.")
final class ShellCommand extends Subcommand {
  @Parameters(
      paramLabel = "LAB|TASK",
      arity = "0..1",
      description =
          "For a task, the tables as its first failing test left them. By default, all the sample tables.")
  @Nullable String name;

  @Override
  public Integer call() throws IOException, InterruptedException {
    rejectWindows("a POSIX system");
    Course course = loadCourse();
    if (name != null && Course.isTaskId(name)) {
      return openTaskTables(course, course.getTask(name));
    }
    Lab lab = name == null ? null : course.getLab(name);
    ToolDownloader.downloadIfMissing(course.getShellLab(), StandardStreams::printNotice);
    try (var tempDirectory = new TempDirectory()) {
      Path configDirectory = findOrStartCluster(lab, tempDirectory.path());
      return runShell(course, configDirectory, "default", tempDirectory.path());
    }
  }

  /** The tables are in the worker's cluster, so the worker runs for as long as the shell does. */
  private int openTaskTables(Course course, Task task) throws IOException, InterruptedException {
    if (!task.lab().getMetadata().usesCluster()) {
      throw new CommandException(
          "The tests of %s use no table. For the sample tables: ./lab shell".formatted(task.id()));
    }
    ToolDownloader.downloadIfMissing(course.getShellLab(), StandardStreams::printNotice);
    StandardStreams.printNotice("Running the tests of " + task.id() + "…");
    try (var tempDirectory = new TempDirectory();
        var runner = createRunner("shell-tests", true)) {
      Inspection<Event.TablesRetained> inspection =
          runner.retainTables(
              Attempt.ofSourcesIn(
                  course.root(), List.of(task), Defaults.SEED, Request.Extent.ALL_TESTS),
              tempDirectory.path());
      Event.TablesRetained tables =
          inspection
              .event()
              .orElseThrow(() ->
                  new CommandException(
                      RetainedTablesFormatter.formatMissing(task, inspection.verdict())));
      StandardStreams.printNotice(
          RetainedTablesFormatter.format(task, inspection.verdict(), tables));
      Path configDirectory = getOptions().clusterDirectory().orElse(tempDirectory.path());
      return runShell(course, configDirectory, tables.namespace(), tempDirectory.path());
    }
  }

  private int runShell(Course course, Path configDirectory, String namespace, Path tempDirectory)
      throws IOException, InterruptedException {
    if (StandardStreams.INTERACTIVE) {
      // Ctrl-C cancels the shell's current line, and must not stop its cluster.
      Signals.register("INT", () -> {});
    }
    return ShellProcess.runShell(
        getOptions(),
        course.getShellLab().getToolsDirectory(),
        configDirectory,
        namespace,
        tempDirectory);
  }

  /** Returns the directory of the cluster's client configuration. */
  private Path findOrStartCluster(@Nullable Lab lab, Path tempDirectory)
      throws IOException, InterruptedException {
    CliOptions options = getOptions();
    if (options.clusterDirectory().isPresent()) {
      return options.clusterDirectory().get();
    }
    if (LabCluster.canUseStandingCluster(options, lab, StandardStreams::printNotice)) {
      System.err.println("Using the cluster that ./lab cluster is running, with its tables.");
      if (lab != null) {
        LabCluster.addMissingTables(options, lab, tempDirectory);
      }
      return ClientConfigDirectory.of(options).path();
    }
    System.err.println("Starting a cluster. Its tables are deleted when the shell exits.");
    var _ = ClusterProcess.startTemporary(options, lab, tempDirectory).awaitStartup();
    return tempDirectory;
  }
}
