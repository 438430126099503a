package hbaselabs.cli.cluster;

import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.execution.HarnessBuild;
import hbaselabs.cli.execution.JvmLauncher;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.ProcessResult;
import hbaselabs.cli.io.ShutdownCleanup;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.config.LabProperty;
import hbaselabs.testkit.internal.process.ChildJvm;
import hbaselabs.worker.protocol.ClusterKind;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cluster of one command: that of {@code --cluster}, a standing one, or a temporary one. */
public final class LabCluster implements AutoCloseable {
  private static final Duration LOAD_TIMEOUT = Duration.ofMinutes(5);

  private final CliOptions options;
  private final ClusterKind kind;
  private final Path configDirectory;
  private final @Nullable Lab lab;
  private final @Nullable ClusterProcess process;

  private LabCluster(CliOptions options, ClusterKind kind, Path configDirectory, @Nullable Lab lab)
      throws IOException {
    this.options = options;
    this.kind = kind;
    this.configDirectory = configDirectory;
    this.lab = lab;
    process =
        kind == ClusterKind.TEMPORARY
            ? ClusterProcess.startTemporary(options, lab, configDirectory)
            : null;
  }

  /**
   * Returns at once, while any new cluster starts.
   *
   * @param lab the lab whose tables to provide, or null for all the sample tables
   */
  public static LabCluster findOrStart(
      CliOptions options, @Nullable Lab lab, Path tempDirectory, Consumer<String> noticeListener)
      throws IOException {
    if (options.clusterDirectory().isPresent()) {
      return new LabCluster(options, ClusterKind.EXTERNAL, options.clusterDirectory().get(), lab);
    }
    if (canUseStandingCluster(options, lab, noticeListener)) {
      noticeListener.accept("Using the cluster that ./lab cluster is running.");
      return new LabCluster(
          options, ClusterKind.STANDING, ClientConfigDirectory.of(options).path(), lab);
    }
    noticeListener.accept("Starting a cluster. Its tables are deleted when this command exits.");
    return startTemporary(options, lab, tempDirectory);
  }

  /**
   * Returns whether {@code ./lab cluster} is running, with the properties that {@code lab} sets.
   */
  public static boolean canUseStandingCluster(
      CliOptions options, @Nullable Lab lab, Consumer<String> noticeListener) throws IOException {
    var standingConfig = ClientConfigDirectory.of(options);
    if (!standingConfig.isClusterRunning()) {
      return false;
    }
    if (lab != null && !standingConfig.hasProperties(getClusterProperties(lab))) {
      noticeListener.accept(
          "The running cluster lacks the configuration of %s. To share one, restart it with: ./lab cluster %1$s"
              .formatted(lab.id()));
      return false;
    }
    return true;
  }

  /** Returns at once, while the cluster starts. */
  public static LabCluster startTemporary(CliOptions options, @Nullable Lab lab, Path tempDirectory)
      throws IOException {
    return new LabCluster(
        options, ClusterKind.TEMPORARY, Files.createTempDirectory(tempDirectory, "cluster"), lab);
  }

  /** Adds the tables of {@code lab} that the running {@code ./lab cluster} lacks. */
  public static void addMissingTables(CliOptions options, Lab lab, Path tempDirectory)
      throws IOException, InterruptedException {
    var cluster =
        new LabCluster(
            options, ClusterKind.STANDING, ClientConfigDirectory.of(options).path(), lab);
    List<String> command =
        cluster.buildClientCommand(
            "ClusterClient", cluster.buildFlags("shell", tempDirectory), List.of());
    ProcessResult result = ProcessResult.run(new ProcessBuilder(command), LOAD_TIMEOUT);
    if (result.exitCode() != 0) {
      throw new CommandException(result.output().strip());
    }
  }

  /** Returns the names that select a lab's tables, or all the samples if {@code lab} is null. */
  public static List<String> listTableSelectors(@Nullable Lab lab) {
    return lab == null
        ? List.of("*")
        : Stream.concat(Stream.of(lab.id()), lab.getMetadata().datasets().stream()).toList();
  }

  /** Returns the properties that {@code lab} sets on its cluster; none if it is null. */
  public static ClusterProperties getClusterProperties(@Nullable Lab lab) {
    return lab == null ? ClusterProperties.NONE : lab.getMetadata().clusterProperties();
  }

  /** Runs Hive's prompt with this process's standard streams, and returns its exit code. */
  public int runHive(Path toolsDirectory, Path tempDirectory)
      throws IOException, InterruptedException {
    List<String> flags = buildFlags("hive", tempDirectory);
    // The JDK's line editor, with history.
    flags.add("-Djdk.console=jdk.internal.le");
    return runClient(buildClientCommand("HivePrompt", flags, List.of(toolsDirectory.toString())));
  }

  /** Runs a client JVM with this process's standard streams, and returns its exit code. */
  public int runClient(List<String> command) throws IOException, InterruptedException {
    // The client waits for the cluster, so the two JVMs start concurrently.
    Process client = new ProcessBuilder(command).inheritIO().start();
    ShutdownCleanup.Resource cleanup = () -> ClusterProcess.stopJvm(client);
    ShutdownCleanup.register(cleanup);
    try (cleanup) {
      awaitStartup();
      return client.waitFor();
    }
  }

  /** Throws a {@link CommandException} if a temporary cluster fails to start. Call it once. */
  public void awaitStartup() {
    if (process != null) {
      var _ = process.awaitStartup();
    }
  }

  /** Returns the command that runs a compiled program on this cluster. */
  public List<String> buildProgramCommand(
      ProgramCompiler.Program program, List<String> programArguments, Path tempDirectory)
      throws IOException {
    Path siteDirectory = Files.createTempDirectory(tempDirectory, "site");
    List<Path> classPath = new ArrayList<>(List.of(siteDirectory, program.jar()));
    classPath.addAll(new HarnessBuild(options).readProgramClassPath(/* includeHarness= */ true));
    List<String> command = ChildJvm.buildCommand("-Xmx640m");
    command.addAll(buildFlags("run", tempDirectory));
    Collections.addAll(
        command,
        "-cp",
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)),
        "hbaselabs.worker.standalone.ProgramMain");
    command.addAll(buildClientArguments());
    Collections.addAll(
        command, siteDirectory.toString(), program.jar().toString(), program.mainClass());
    command.addAll(programArguments);
    return command;
  }

  /** Returns the command of the JVM that serves {@code ExampleRequest}s. */
  public List<String> buildExampleServerCommand(Path tempDirectory) throws IOException {
    List<String> flags = buildFlags("examples", tempDirectory);
    // The shell prints timestamps in the default time zone.
    flags.add("-Duser.timezone=UTC");
    return buildClientCommand("ExampleMain", flags, List.of());
  }

  private List<String> buildClientCommand(
      String mainClassName, List<String> flags, List<String> extraArguments) throws IOException {
    return new JvmLauncher(options)
        .buildCommand(
            flags,
            "hbaselabs.worker.standalone." + mainClassName,
            Stream.concat(buildClientArguments().stream(), extraArguments.stream()).toList());
  }

  private List<String> buildClientArguments() {
    return List.of(kind.name(), String.join(",", listTableSelectors(lab)));
  }

  private List<String> buildFlags(String logName, Path tempDirectory) {
    return new ArrayList<>(
        List.of(
            LabProperty.CLUSTER.toFlag(configDirectory),
            LabProperty.LOG.toFlag(options.getLogFile(logName)),
            "-Djava.io.tmpdir=" + tempDirectory,
            "-Dstdout.encoding=UTF-8",
            "-Dstderr.encoding=UTF-8"));
  }

  /** Stops a temporary cluster. */
  @Override
  public void close() {
    if (process != null) {
      process.stop();
    }
  }
}
