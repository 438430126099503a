package hbaselabs.cli.verification;

import hbaselabs.cli.cluster.ClusterProcess;
import hbaselabs.cli.cluster.LabCluster;
import hbaselabs.cli.cluster.ProgramCompiler;
import hbaselabs.cli.config.CliOptions;
import hbaselabs.cli.course.Lab;
import hbaselabs.cli.io.CommandException;
import hbaselabs.cli.io.Json;
import hbaselabs.cli.io.ProcessResult;
import hbaselabs.cli.io.ShutdownCleanup;
import hbaselabs.cli.io.TempDirectory;
import hbaselabs.testkit.internal.config.ClusterProperties;
import hbaselabs.testkit.internal.process.DaemonThreads;
import hbaselabs.testkit.internal.process.Deadline;
import hbaselabs.worker.protocol.ExampleRequest;
import hbaselabs.worker.protocol.ExampleRequest.Action;
import hbaselabs.worker.protocol.ExampleRequest.Reply;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * A private cluster, and a JVM with the shell and Hive, which serve the examples of one lab after
 * another. They start on first use, and again after {@link #close}.
 */
final class ExampleCluster implements AutoCloseable {
  private static final Duration COMMAND_TIMEOUT = Duration.ofMinutes(4);

  private final CliOptions options;
  private @Nullable Session session;

  private record Session(
      TempDirectory directory, LabCluster cluster, Process server, ClusterProperties properties) {}

  ExampleCluster(CliOptions options) {
    this.options = options;
  }

  /**
   * Provides the tables of {@code lab}, or the samples if it is null, as a new cluster has them.
   */
  void resetTables(@Nullable Lab lab) throws IOException, InterruptedException {
    ClusterProperties properties = LabCluster.getClusterProperties(lab);
    if (session != null && !session.properties().equals(properties)) {
      close();
    }
    if (session == null) {
      var directory = new TempDirectory();
      var cluster = LabCluster.startTemporary(options, lab, directory.path());
      Process server =
          new ProcessBuilder(cluster.buildExampleServerCommand(directory.path()))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      ShutdownCleanup.register(() -> ClusterProcess.stopJvm(server));
      session = new Session(directory, cluster, server, properties);
      cluster.awaitStartup();
    }
    var _ = sendRequest(new ExampleRequest(Action.RESET, LabCluster.listTableSelectors(lab), ""));
  }

  /** Runs a program in the course's directory, with {@code inputFile} as its standard input. */
  ProcessResult runProgram(
      ProgramCompiler.Program program, List<String> arguments, @Nullable Path inputFile)
      throws IOException, InterruptedException {
    Session current = Objects.requireNonNull(session);
    var command =
        new ProcessBuilder(
                current
                    .cluster()
                    .buildProgramCommand(program, arguments, current.directory().path()))
            .directory(options.courseDirectory().toFile());
    if (inputFile != null) {
      command.redirectInput(inputFile.toFile());
    }
    return ProcessResult.run(command, COMMAND_TIMEOUT);
  }

  /** Throws a {@link CommandException} if the request could not run. */
  Reply sendRequest(ExampleRequest request) throws IOException, InterruptedException {
    Process server = Objects.requireNonNull(session).server();
    Writer requests = server.outputWriter(StandardCharsets.UTF_8);
    requests.write(Json.MAPPER.writeValueAsString(request) + "\n");
    requests.flush();
    Future<Optional<String>> response =
        DaemonThreads.submit(
            "example-reply",
            () ->
                server
                    .inputReader(StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("{"))
                    .findFirst());
    if (!Deadline.after(COMMAND_TIMEOUT).awaitDone(response)) {
      close();
      throw new CommandException("Timed out after %d s.".formatted(COMMAND_TIMEOUT.toSeconds()));
    }
    try {
      Reply reply =
          Json.MAPPER.readValue(
              response.get().orElseThrow(() -> new CommandException("The examples' JVM exited.")),
              Reply.class);
      if (reply.error() != null) {
        throw new CommandException(reply.error());
      }
      return reply;
    } catch (ExecutionException e) {
      throw new IOException(e.getCause());
    }
  }

  @Override
  public void close() {
    if (session != null) {
      ClusterProcess.stopJvm(session.server());
      session.cluster().close();
      session.directory().close();
      session = null;
    }
  }
}
